import { install, turbo } from "./workspace.mjs";

const [task, ...args] = process.argv.slice(2);
install();
// Each package's vitest already uses every core.
turbo(task, task === "test" ? ["--concurrency=1", ...args] : args);
