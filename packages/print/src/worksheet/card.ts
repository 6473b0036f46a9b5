import type { Figure, PictureOptions } from "@knight/core";
import { type Box, type Document, GREY, placeRule } from "../document.js";
import { placePicture } from "../paint.js";
import { drawPicture, scaleToFit } from "../picture.js";
import { heightOfText, placeText, widthOfText } from "../text.js";
import type { Exercise } from "./exercise.js";
import { placeId } from "./id.js";
import { sheetKindOf } from "./kinds.js";
import { blanksPerLine, CAPTION_HEIGHT, type Card, LINE_HEIGHT } from "./layout.js";
import { below } from "./page.js";

/** A key numbers the squares of a tour up to this long, and only draws the line of a longer one. */
const MOST_NUMBERED = 1024;
/** More arrows than this, among a puzzle's pawns, cross each other too often to be followed. */
const MOST_ARROWS = 6;
const PIXELS_PER_POINT = 96 / 72;
/** Where a card has room to spare, its blanks grow to suit a child's hand. */
const TALLEST_LINE = 26;
const SPACE_ABOVE_ANSWER = 3;

/**
 * The puzzle, and a blank for each step of its answer. Plain lines take their place where they would not fit, or if
 * `isRuled`, since the answer may be a sentence.
 */
export function placeQuestion(document: Document, card: Card, isRuled: boolean, options: PictureOptions): void {
  const { board, steps } = card.exercise;
  const room = placeBoard(document, card, { board }, options);
  const lines = Math.floor(room.height / LINE_HEIGHT + 1e-6);
  const perLine = blanksPerLine(room, steps, lines);
  const hasBlanks = !isRuled && steps <= lines * perLine;
  const linesUsed = Math.max(card.lines, Math.ceil(steps / perLine));
  const pitch = hasBlanks ? Math.min(room.height / linesUsed, TALLEST_LINE) : LINE_HEIGHT;
  const baseline = (line: number): number => room.y + (line + 1) * pitch - 2;
  if (!hasBlanks) {
    for (let line = 0; line < lines; line++) placeRule(document, room.x, baseline(line), room.width);
    return;
  }
  const width = room.width / perLine;
  for (let step = 0; step < steps; step++) {
    const x = room.x + (step % perLine) * width;
    const y = baseline(Math.floor(step / perLine));
    placeText(document, String(step + 1), { x, y: y - 7, width, height: 8 }, { size: 5.5, colour: GREY });
    placeRule(document, x, y, width - 3);
  }
}

/** The solution drawn and listed, or the guilty squares and the reason. */
export function placeAnswer(document: Document, card: Card, options: PictureOptions): void {
  const { board, path, marked, answer } = card.exercise;
  const isCrowded = board.clues || (board.knight && path.length - 1 > MOST_ARROWS);
  let style: PictureOptions["style"] = isCrowded ? "numbers" : "both";
  if (path.length > MOST_NUMBERED) style = "line";
  const figure = path.length > 0 ? sheetKindOf(board).key({ board, path }) : { board };
  const room = placeBoard(document, card, { ...figure, marked }, { ...options, style });
  placeText(document, answer, below(room, SPACE_ABOVE_ANSWER), { size: answerSize(card.width) });
}

/** The room that `placeAnswer` needs under the board. */
export function answerHeight(document: Document, { answer }: Exercise, width: number): number {
  if (answer === "") return 0;
  return SPACE_ABOVE_ANSWER + heightOfText(document, answer, width, { size: answerSize(width) }) + 1;
}

const answerSize = (width: number): number => (width < 200 ? 7.5 : 8.5);

/** Draws the figure at the top of the box, lettered for the size that it gets there. Returns its height. */
export function placeFigure(document: Document, figure: Figure, box: Box, options: PictureOptions): number {
  const outline = drawPicture({ board: figure.board }, options);
  const width = Math.max(16, Math.round(outline.width * scaleToFit(outline, box) * PIXELS_PER_POINT));
  const picture = drawPicture(figure, { ...options, width });
  const height = picture.height * scaleToFit(picture, box);
  placePicture(document, picture, { ...box, height });
  return height;
}

/** Draws the caption, the board and the id, and returns the room that is left under them. */
function placeBoard(document: Document, card: Card, figure: Figure, options: PictureOptions): Box {
  const { x, y, width, exercise } = card;
  const facts = [exercise.size, exercise.rating].filter(Boolean).join(" · ");
  const factsWidth = widthOfText(document, facts, { size: 8 }) + 4;
  const number = `${exercise.number}.`;
  const indent = widthOfText(document, number, { size: 10, font: "bold" }) + 5;
  const caption = { x, y, width, height: CAPTION_HEIGHT - 1 };
  const title = { x: x + indent, y: y + 1, width: width - indent - factsWidth, height: 11 };
  placeText(document, number, caption, { size: 10, font: "bold" });
  placeText(document, exercise.title, title, { size: 9 });
  placeText(document, facts, { ...caption, y: y + 2 }, { size: 8, colour: GREY, align: "right" });
  placeRule(document, x, y + caption.height, width);

  const box = { x, y: y + CAPTION_HEIGHT, width, height: card.boardHeight };
  const room = below(card, CAPTION_HEIGHT + placeFigure(document, figure, box, options));
  placeId(document, exercise.id, { ...room, height: card.idHeight });
  return below(room, card.idHeight);
}
