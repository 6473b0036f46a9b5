// Preloaded into a process under test. Its threads misbehave on reading one of these seeds, and on drawing a PNG.
const { isMainThread, threadId } = require("node:worker_threads");

const { parse } = JSON;
if (!isMainThread) {
  JSON.parse = (text, reviver) => {
    const seed = /"seed":"([\w-]+)"/.exec(text)?.[1];
    if (seed === "crash-always" || (seed === "crash-first-thread" && threadId === 1)) process.exit(1);
    if (seed === "hang") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    return parse(text, reviver);
  };
  // A PNG is never finished, since its renderer never loads.
  WebAssembly.instantiate = () => new Promise(() => setInterval(() => {}, 1000));
}
