// The band at the top of a sheet: how the piece moves, and a small puzzle worked through.
import type { PictureOptions } from "@knight/core";
import { type Spoken, sheetWords } from "@knight/core/internal";
import type { Box, Document } from "../document.js";
import { placeText } from "../text.js";
import { placeFigure } from "./card.js";
import { type Exercise, prepareExercise } from "./exercise.js";
import type { Panel } from "./kind.js";
import { sheetKindOf } from "./kinds.js";
import { below } from "./page.js";
import { sampleFor } from "./sample.js";

export const EXAMPLE_HEIGHT = 112;
const PADDING = 6;
const HEADING_HEIGHT = 14;
/** Of the band's width, what the piece's move takes. */
const MOVE_SHARE = 0.46;

/** The example is of the same kind as the sheet's first puzzle, and gives away none of them. */
export function placeExample(
  document: Document,
  exercises: readonly Exercise[],
  band: Box,
  options: PictureOptions & Spoken,
): void {
  const say = sheetWords(options);
  const { x, y, width, height } = band;
  document.roundedRect(x, y, width, height, 4).lineWidth(0.5).stroke("#999999");
  const split = MOVE_SHARE * width;
  const kind = sheetKindOf(exercises[0].board);
  placePanel(document, { ...band, width: split }, kind.moves(exercises[0].board, options), options);
  const sample = sampleFor(exercises.map(({ board }) => board));
  if (!sample) return;
  const worked = prepareExercise({ board: sample }, 0, () => options);
  const panel = { ...kind.example(worked, worked.answer, options), heading: say.example() };
  placePanel(document, { ...band, x: x + split, width: width - split }, panel, options);
}

function placePanel(
  document: Document,
  { x, y, width, height }: Box,
  { figure, heading, text }: Panel,
  options: PictureOptions,
): void {
  const side = height - PADDING;
  const style = figure.path ? "both" : "numbers";
  placeFigure(
    document,
    figure,
    { x: x + PADDING / 2, y: y + PADDING / 2, width: side, height: side },
    { ...options, style },
  );
  const words = {
    x: x + side + 2,
    y: y + 1.5 * PADDING,
    width: width - side - 2 - PADDING,
    height: side - 2 * PADDING,
  };
  placeText(document, heading, { ...words, height: HEADING_HEIGHT - 2 }, { size: 8.5, font: "bold" });
  placeText(document, text, below(words, HEADING_HEIGHT), { size: 8.5 });
}
