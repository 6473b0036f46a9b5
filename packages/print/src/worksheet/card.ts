import type { PictureOptions } from "@knight/core";
import { type Box, type Document, GREY, placePicture, placeRule, placeText } from "../document.js";
import { drawPicture, type Picture, scaleToFit } from "../picture.js";
import type { Exercise } from "./exercise.js";
import { blanksPerLine, CAPTION_HEIGHT, LINE_HEIGHT } from "./layout.js";

const ID_HEIGHT = 9;
/** A key numbers the squares of a tour up to this long, and only draws the line of a longer one. */
const MOST_NUMBERED = 1024;

/** A place on a page, and how much of it the board may take. */
export interface Card extends Box {
  readonly boardHeight: number;
  /** Whether the answer may be a sentence, and so needs lines instead of blanks. */
  readonly isRuled: boolean;
}

/** The puzzle, and a blank for each step of its answer, or plain lines where blanks would not do. */
export async function placeQuestion(
  document: Document,
  exercise: Exercise,
  card: Card,
  options: PictureOptions,
): Promise<void> {
  const room = await placeBoard(document, exercise, drawPicture({ board: exercise.board }, options), card);
  const perLine = blanksPerLine(room);
  const lines = Math.floor(room.height / LINE_HEIGHT + 1e-6);
  const baseline = (line: number): number => room.y + (line + 1) * LINE_HEIGHT - 2;
  if (card.isRuled || exercise.steps > lines * perLine) {
    for (let line = 0; line < lines; line++) placeRule(document, room.x, baseline(line), room.width);
    return;
  }
  const width = room.width / perLine;
  for (let step = 0; step < exercise.steps; step++) {
    const x = room.x + (step % perLine) * width;
    const y = baseline(Math.floor(step / perLine));
    placeText(document, String(step + 1), { x, y: y - 8, width, height: 8 }, { size: 6, colour: GREY });
    placeRule(document, x, y, width - 5);
  }
}

/** The solution drawn and listed, or the guilty squares and the reason. */
export async function placeAnswer(
  document: Document,
  exercise: Exercise,
  card: Card,
  options: PictureOptions,
): Promise<void> {
  const { board, path, marked, answer, id } = exercise;
  const style = path.length <= MOST_NUMBERED ? "both" : "line";
  const room = await placeBoard(document, exercise, drawPicture({ board, path, marked }, { ...options, style }), card);
  const showsId = id !== "" && room.height >= 2 * LINE_HEIGHT - 1;
  const text = { ...room, height: room.height - (showsId ? ID_HEIGHT : 0) };
  const bottom = placeText(document, answer, text, { size: 8.5 });
  if (showsId) placeText(document, id, { ...room, y: bottom + 2, height: ID_HEIGHT }, { size: 6, colour: GREY });
}

/** Draws the caption and the board, and returns the room that is left under them. */
async function placeBoard(document: Document, exercise: Exercise, picture: Picture, card: Card): Promise<Box> {
  const { x, y, width } = card;
  const facts = factsOf(exercise);
  const factsWidth = document.font("regular").fontSize(8).widthOfString(facts) + 4;
  const number = `${exercise.number}.`;
  const indent = document.font("bold").fontSize(10).widthOfString(number) + 5;
  const caption = { x, y, width, height: CAPTION_HEIGHT - 2 };
  const title = { x: x + indent, y: y + 1, width: width - indent - factsWidth, height: 11 };
  placeText(document, number, caption, { size: 10, font: "bold" });
  placeText(document, exercise.title, title, { size: 9 });
  placeText(document, facts, { ...caption, y: y + 2 }, { size: 8, colour: GREY, align: "right" });
  placeRule(document, x, y + caption.height, width);

  const height = picture.height * scaleToFit(picture, { width, height: card.boardHeight });
  await placePicture(document, picture, { x, y: y + CAPTION_HEIGHT, width, height });
  return { x, y: y + CAPTION_HEIGHT + height, width, height: card.height - CAPTION_HEIGHT - height };
}

function factsOf({ board, steps, difficulty }: Exercise): string {
  const size = `${steps} ${board.knight ? "pawn" : "square"}${steps === 1 ? "" : "s"}`;
  return difficulty ? `${size} · ${difficulty}` : size;
}
