import type { Box } from "../document.js";
import { type Extent, scaleToFit } from "../picture.js";
import type { Exercise } from "./exercise.js";

export const MOST_PER_PAGE = 12;
export const CAPTION_HEIGHT = 15;
export const LINE_HEIGHT = 19;
const BLANK_WIDTH = 35;

const GAP = 16;
const USUAL_PER_PAGE = [6, 4, 2];
/** Squares smaller than this, under 6 mm, are hard to write on. */
const LEAST_SQUARE = 16;
/** The room for the answer takes at most this share of a card. */
const ANSWER_SHARE = 0.35;
/** Coordinates and padding add about this many squares to a board's picture, each way. */
const PICTURE_MARGIN = 1.2;

/** A page's cards, all alike. Each has a caption, then a board, then room for the answer. */
export interface Layout {
  /** In reading order. */
  readonly cards: readonly Box[];
  /** The most that a board may take of a card's height. */
  readonly boardHeight: number;
  /** The side of the squares of the board that is drawn smallest. */
  readonly smallestSquare: number;
  /** Whether every step of every answer has a blank. */
  readonly holdsAnswers: boolean;
}

type Content = Pick<Exercise, "board" | "steps">;

export function blanksPerLine(card: Extent): number {
  return Math.max(1, Math.floor(card.width / BLANK_WIDTH));
}

function arrange(contents: readonly Content[], area: Box, perPage: number, columns: number): Layout {
  const rows = Math.ceil(perPage / columns);
  const card = { width: (area.width + GAP) / columns - GAP, height: (area.height + GAP) / rows - GAP };
  const linesWanted = Math.max(2, ...contents.map(({ steps }) => Math.ceil(steps / blanksPerLine(card))));
  const lines = Math.max(1, Math.min(linesWanted, Math.floor((ANSWER_SHARE * card.height) / LINE_HEIGHT)));
  const room = { width: card.width, height: card.height - CAPTION_HEIGHT - lines * LINE_HEIGHT };
  const squares = contents.map(({ board }) =>
    scaleToFit({ width: board.cols + PICTURE_MARGIN, height: board.rows + PICTURE_MARGIN }, room),
  );
  const cards = Array.from({ length: perPage }, (_, place) => ({
    ...card,
    x: area.x + (place % columns) * (card.width + GAP),
    y: area.y + Math.floor(place / columns) * (card.height + GAP),
  }));
  return { cards, boardHeight: room.height, smallestSquare: Math.min(...squares), holdsAnswers: lines === linesWanted };
}

/** Of the grids with this many cards, the one that draws the boards largest. */
function bestGrid(contents: readonly Content[], area: Box, perPage: number): Layout {
  return [1, 2, 3]
    .map((columns) => arrange(contents, area, perPage, columns))
    .reduce((best, layout) => (layout.smallestSquare > best.smallestSquare ? layout : best));
}

/** Without `perPage`, a page takes as many boards as leaves room to write on their squares and under them. */
export function layOut(contents: readonly Content[], area: Box, perPage?: number): Layout {
  if (perPage !== undefined) return bestGrid(contents, area, perPage);
  const layouts = USUAL_PER_PAGE.map((most) => bestGrid(contents, area, Math.min(most, contents.length)));
  const legible = layouts.filter(({ smallestSquare }) => smallestSquare >= LEAST_SQUARE);
  return legible.find(({ holdsAnswers }) => holdsAnswers) ?? legible[0] ?? bestGrid(contents, area, 1);
}
