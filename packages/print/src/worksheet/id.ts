// The id under a board is the way back from paper to the puzzle, and a part of it is of no use. So it is never cut.
import { type Box, type Document, GREY } from "../document.js";
import type { Extent } from "../picture.js";
import { placeText, widthOfText } from "../text.js";
import { LETTER } from "../typeface.js";

const SIZE = { usual: 6.5, least: 5.5 };
const PITCH = 8;
/** In ems, on average. */
const LETTER_WIDTH = 0.62;
/** An id that would take more of its card is set smaller. */
const MOST_SHARE = 0.2;

const linesFor = (id: string, width: number): number => Math.ceil((id.length * LETTER_WIDTH * SIZE.least) / width);

export function idHeightOn(card: Extent, id: string): number {
  return Math.max(PITCH, Math.min(PITCH * linesFor(id, card.width), MOST_SHARE * card.height));
}

export function placeId(document: Document, id: string, box: Box): void {
  const letters = id.match(LETTER) ?? [];
  const filling = Math.sqrt((id.length * LETTER_WIDTH * SIZE.usual * box.height) / (PITCH * box.width));
  const count = Math.min(linesFor(id, box.width), Math.ceil(filling));
  const length = Math.ceil(letters.length / count);
  const lines = Array.from({ length: count }, (_, at) => letters.slice(at * length, (at + 1) * length).join(""));
  const height = Math.min(PITCH, box.height / count);
  // With a little to spare, or rounding might break a line.
  const widest = 1.01 * Math.max(...lines.map((line) => widthOfText(document, line, { size: 1 })));
  const size = Math.min((SIZE.usual * height) / PITCH, box.width / widest);
  // So that it is copied from the PDF as one word.
  document.markContent("Span", { actual: id });
  for (const [at, line] of lines.entries()) {
    placeText(document, line, { ...box, y: box.y + at * height, height }, { size, colour: GREY, align: "center" });
  }
  document.endMarkedContent();
}
