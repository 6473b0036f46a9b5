// Runs the built program, as a user would.
import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { runInProcess } from "./in-process.js";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const KNIGHT = fileURLToPath(new URL("../dist/knight.js", import.meta.url));

/** Starts a process. `ended` gives its status and all that it wrote, and `sees` waits for some text on a stream. */
export function startProcess(command, args, { cwd = ROOT, env = {} } = {}) {
  // Reading extra certificates would double the time of every short run.
  const child = spawn(command, args, { cwd, env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...env } });
  onTestFinished(() => child.kill("SIGKILL"));
  const written = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"])
    child[name].setEncoding("utf8").on("data", (text) => (written[name] += text));
  // The program may end without reading its input.
  child.stdin.on("error", () => {});
  const ended = new Promise((resolve) =>
    child.on("close", (status, signal) => resolve({ status, signal, ...written })),
  );
  const sees = (name, pattern) =>
    new Promise((resolve, reject) => {
      const look = () => pattern.test(written[name]) && resolve(written[name]);
      look();
      child[name].on("data", look);
      ended.then((result) => reject(new Error(`Ended without ${pattern}: ${JSON.stringify(result)}`)));
    });
  return { child, ended, sees };
}

export const start = (args, options) => startProcess(process.execPath, [KNIGHT, ...args], options);

const wordsOf = (args) => (typeof args === "string" ? args.split(" ") : args);

/** Runs to the end. `args` is a list, or one string of words. */
export const knight = (args, { input = "", cwd = ROOT } = {}) => runInProcess(wordsOf(args), input, cwd);

/** The same as a process, for a test of what only a process has: its variables, pipes, signals and end. */
export function knightProcess(args, { input = "", ...options } = {}) {
  const { child, ended } = start(wordsOf(args), options);
  child.stdin.end(input);
  return ended;
}

export const jsonLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
