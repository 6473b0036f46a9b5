// Preloaded into a process under test. Its threads misbehave on reading one of these seeds, and on drawing a PNG.
// Any thread, the main one too, loops for ever on writing a path of 35 squares.
const { isMainThread, threadId } = require("node:worker_threads");

const { parse, stringify } = JSON;
/** Holds its thread, and leaves the processor to other tests. */
const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
JSON.stringify = (value, ...rest) => {
  while (value?.path?.length === 35 && Array.isArray(value.path)) block(10);
  return stringify(value, ...rest);
};
if (!isMainThread) {
  JSON.parse = (text, reviver) => {
    const seed = /"seed":"([\w-]+)"/.exec(text)?.[1];
    if (seed === "crash-always" || (seed === "crash-first-thread" && threadId === 1)) process.exit(1);
    if (seed === "hang") block(Infinity);
    return parse(text, reviver);
  };
  // A PNG is never finished, since its renderer never loads.
  WebAssembly.instantiate = () => new Promise(() => setInterval(() => {}, 1000));
}
