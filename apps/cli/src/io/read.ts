import { closeSync, openSync } from "node:fs";
import { InputError } from "@knight/core";
import { MAX_INPUT_LENGTH } from "@knight/core/internal";
import { readToEnd, STDIN } from "./descriptor.js";
import { explained } from "./system-error.js";

export const sourceName = (path: string): string => (path === "-" ? "standard input" : path);

/** The bytes of a file, or of standard input for `-`. A refusal is an InputError that says why. */
export function readFileBytes(path: string): Uint8Array {
  let descriptor = STDIN;
  try {
    if (path !== "-") descriptor = openSync(path, "r");
    const bytes = readToEnd(descriptor, MAX_INPUT_LENGTH);
    if (bytes) return bytes;
    throw new InputError("too-large", `Cannot read ${sourceName(path)}: it is over ${MAX_INPUT_LENGTH >> 20} MiB.`);
  } catch (error) {
    throw explained(error, `read ${sourceName(path)}`);
  } finally {
    if (descriptor !== STDIN) closeSync(descriptor);
  }
}
