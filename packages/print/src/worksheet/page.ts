// What stands above and below a page's cards.

import { type Spoken, sheetWords } from "@knight/core/internal";
import { type Box, type Document, GREY, placeRule } from "../document.js";
import { heightOfText, placeText, type Type, widthOfText } from "../text.js";
import type { Exercise } from "./exercise.js";
import { type Link, placeCode } from "./link.js";

const TITLE_HEIGHT = 28;
const NOTE: Type = { size: 10 };
const CODE_GAP = 14;
const CODE_LABEL_HEIGHT = 12;
const SPACE_BELOW = 10;

/** The same on each of the pupil's pages, or on each of the key's. */
export interface Header extends Spoken {
  /** The page within its margins. */
  readonly area: Box;
  readonly title: string;
  /** For a page that shows these. */
  readonly noteOn: (shown: readonly Exercise[]) => string;
  readonly isKey: boolean;
  readonly link?: Link;
}

const textWidthOf = ({ area, link }: Header): number => area.width - (link ? link.side + CODE_GAP : 0);

/** The room that the header leaves on any page of these exercises. */
export function bodyUnder(document: Document, header: Header, exercises: readonly Exercise[]): Box {
  const { area, noteOn, link } = header;
  const text = TITLE_HEIGHT + heightOfText(document, noteOn(exercises), textWidthOf(header), NOTE);
  return below(area, Math.max(text, link ? link.side + CODE_LABEL_HEIGHT : 0) + SPACE_BELOW);
}

export function below(box: Box, height: number): Box {
  return { ...box, y: box.y + height, height: box.height - height };
}

/** Adds a page for these exercises, the `number`th of so many `pages`. */
export function startPage(
  document: Document,
  header: Header,
  shown: readonly Exercise[],
  [number, pages]: readonly [number, number],
): void {
  const { area, title, noteOn, isKey, link } = header;
  const say = sheetWords(header);
  const { x, y } = area;
  const width = textWidthOf(header);
  const corner = { x: x + 0.68 * width, y: y + 6, width: 0.32 * width, height: 16 };
  document.addPage();
  placeText(document, title, { x, y, width: 0.65 * width, height: TITLE_HEIGHT - 2 }, { size: 17, font: "bold" });
  if (isKey) {
    placeText(document, say.key(), { ...corner, y: y + 4 }, { size: 12, font: "bold", align: "right" });
  } else {
    placeText(document, say.name(), corner, { size: 9, colour: GREY });
    const indent = widthOfText(document, say.name(), { size: 9 }) + 4;
    placeRule(document, corner.x + indent, corner.y + 10, corner.width - indent);
  }
  placeText(document, noteOn(shown), below({ ...area, width }, TITLE_HEIGHT), NOTE);
  if (link) {
    const code = { x: x + width + CODE_GAP, y, width: link.side, height: link.side };
    placeCode(document, link.addressOf(shown), code);
    const label = { ...code, y: y + link.side + 5, height: 9 };
    placeText(document, say.scan(), label, { size: 7, colour: GREY, align: "center" });
  }
  const footer = { ...area, y: y + area.height + 8, height: 12 };
  const place = say.page({ isKey, number, pages });
  placeText(document, place, footer, { size: 8, colour: GREY, align: "right" });
}
