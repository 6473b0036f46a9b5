import { parseDocuments } from "@knight/core";
import { unlessRefused } from "../state/edit.js";
import { decode, type Input, isPasting } from "./input.js";

/** How long to wait for the rest of a sequence, and for the end of a paste. */
const SEQUENCE_MS = 30;
const PASTE_MS = 2000;

/** A terminal that does not bracket pastes types them, and the rows of a board would be taken for commands. */
function isTypedBoard(text: string): boolean {
  const hasRows = text.length >= 12 && !text.includes("\x1b") && /^([^/\r\n]+[/\r\n]+){2,}[^/\r\n]/.test(text);
  const read = (): boolean => parseDocuments(text).length > 0;
  return hasRows && unlessRefused(read, () => false);
}

/** Turns a stream's text into inputs, a batch for each read. Gives a function that stops it. */
export function listen(stream: NodeJS.ReadableStream, take: (inputs: readonly Input[]) => void): () => void {
  let pending = "";
  let timer: NodeJS.Timeout | undefined;
  const read = (text: string, isAll = false): void => {
    clearTimeout(timer);
    if (pending === "" && isTypedBoard(text)) {
      take([{ type: "paste", text: text.replace(/\r\n?/g, "\n") }]);
      return;
    }
    const { inputs, rest } = decode(pending + text, isAll);
    pending = rest;
    // Waiting for an immediate lets text that arrived while the thread was busy be read first.
    const flush = (): unknown => setImmediate(() => pending === rest && read("", true));
    if (rest) timer = setTimeout(flush, isPasting(rest) ? PASTE_MS : SEQUENCE_MS);
    if (inputs.length > 0) take(inputs);
  };
  stream.setEncoding("utf8").on("data", read);
  return () => {
    clearTimeout(timer);
    stream.off("data", read).pause();
  };
}
