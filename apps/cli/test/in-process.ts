// Runs the built program's script inside this process, in a tenth of the time that Node takes to start.
import * as fs from "node:fs";
import { createRequire } from "node:module";
import { Readable } from "node:stream";
import { compileFunction } from "node:vm";

const PROGRAM = new URL("../dist/program.js", import.meta.url);
const require = createRequire(PROGRAM);
const importModule = (specifier) => import(new URL(specifier, PROGRAM).href);
const programFor = compileFunction(`return ${fs.readFileSync(PROGRAM, "latin1")}`, ["process"]);

/** There is one working folder, so runs take turns. */
let lastRun = Promise.resolve();

export function runInProcess(args, input, cwd) {
  const run = () => runAlone(args, Buffer.from(input), cwd);
  lastRun = lastRun.then(run, run);
  return lastRun;
}

/** Each run has the program's modules afresh, and standard streams and an exit status of its own. */
async function runAlone(args, input, cwd) {
  const written = { 1: [], 2: [] };
  let read = 0;
  const files = {
    ...fs,
    fstatSync: (descriptor) => (descriptor > 2 ? fs.fstatSync(descriptor) : fs.statSync(PROGRAM)),
    readSync(descriptor, buffer, ...rest) {
      if (descriptor > 0) return fs.readSync(descriptor, buffer, ...rest);
      const length = input.copy(buffer, 0, read);
      read += length;
      return length;
    },
    writeSync(descriptor, bytes, ...rest) {
      if (descriptor > 2) return fs.writeSync(descriptor, bytes, ...rest);
      written[descriptor].push(Buffer.from(bytes));
      return bytes.length;
    },
  };
  const own = Object.create(process, {
    stdin: { value: Readable.from([input]) },
    exitCode: { value: 0, writable: true },
    exit: { value: (status) => (own.exitCode = status) },
  });
  const home = process.cwd();
  process.chdir(cwd);
  try {
    await programFor(own)((name) => (name === "node:fs" ? files : require(name)), importModule, {}).main(args);
  } finally {
    process.chdir(home);
  }
  const [stdout, stderr] = [written[1], written[2]].map((chunks) => Buffer.concat(chunks).toString());
  return { status: own.exitCode, signal: null, stdout, stderr };
}
