import { install, turbo } from "./workspace.mjs";

const [task, ...args] = process.argv.slice(2);
install();
// Each package's vitest can use every core, but many tests wait on a server or a browser.
turbo(task, task === "test" ? ["--concurrency=2", ...args] : args);
