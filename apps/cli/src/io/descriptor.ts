// Reads and writes block, as core does: a slow reader holds the writer back, and nothing piles up in memory.
// Node's streams would also add a sixth to the time of a short run.
import { fstatSync, readSync, statSync, writeSync } from "node:fs";
import { errorCode } from "./system-error.js";

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

export type Chunk = string | Uint8Array;

export function isTerminal(descriptor: number): boolean {
  if (process.platform !== "win32") {
    // Spares files and pipes the loading of node:tty.
    const stats = fstatSync(descriptor);
    if (!stats.isCharacterDevice() || stats.rdev === statSync("/dev/null").rdev) return false;
  }
  return process.getBuiltinModule("node:tty").isatty(descriptor);
}

/** Another process that shares a pipe may have made it non-blocking. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

export function writeChunk(descriptor: number, chunk: Chunk): void {
  if (process.platform === "win32" && isTerminal(descriptor)) {
    // The Windows console takes UTF-8 and colours only through Node's own stream.
    (descriptor === STDERR ? process.stderr : process.stdout).write(chunk);
    return;
  }
  const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
  for (let at = 0; at < bytes.length; ) at += whenReady(() => writeSync(descriptor, bytes, at));
}

/** Reads to the end, or answers null as soon as there is more than `maxBytes`. */
export function readToEnd(descriptor: number, maxBytes: number): Uint8Array | null {
  const chunks: Uint8Array[] = [];
  const buffer = Buffer.allocUnsafe(65_536);
  for (let total = 0; total <= maxBytes; ) {
    const length = whenReady(() => readSync(descriptor, buffer));
    if (length === 0) return Buffer.concat(chunks);
    chunks.push(Buffer.copyBytesFrom(buffer, 0, length));
    total += length;
  }
  return null;
}
