// `npm start -- ARGS`: installs and builds if need be, then becomes `knight ARGS`.
import { install, turbo } from "./workspace.mjs";

install();
turbo("build", ["--filter=@knight/cli"]);
// npm runs scripts at the root, but file arguments are relative to where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../apps/cli/dist/knight.js");
