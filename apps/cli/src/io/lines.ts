import { createReadStream } from "node:fs";
import { MAX_INPUT_LENGTH } from "@knight/core/internal";
import { sourceName } from "./read.js";
import { explained } from "./system-error.js";

export interface Line {
  /** Counted from 1, blank lines included. */
  readonly number: number;
  /** Null if it was too long to keep. */
  readonly text: string | null;
}

/** The lines that are not blank, in groups as they arrive, so that a line typed alone is answered alone. */
export async function* readLines(path: string): AsyncGenerator<Line[]> {
  let number = 0;
  let unfinished: string | null = "";
  const extended = (text: string): string | null =>
    unfinished === null || unfinished.length + text.length > MAX_INPUT_LENGTH ? null : unfinished + text;

  for await (const piece of readText(path)) {
    const [first, ...others] = piece.split("\n");
    const texts = [extended(first), ...others];
    unfinished = texts.pop() ?? null;
    const lines = texts.map((text) => ({ number: ++number, text })).filter(({ text }) => text?.trim() !== "");
    if (lines.length > 0) yield lines;
  }
}

/** UTF-8, or the UTF-16 that Windows PowerShell writes. The last line is always ended. */
async function* readText(path: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const bytes of path === "-" ? process.stdin : createReadStream(path)) {
      decoder ??= new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8");
      yield decoder.decode(bytes, { stream: true });
    }
  } catch (error) {
    throw explained(error, `read ${sourceName(path)}`);
  }
  yield `${decoder?.decode() ?? ""}\n`;
}
