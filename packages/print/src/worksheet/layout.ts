import type { Box } from "../document.js";
import { type Extent, scaleToFit } from "../picture.js";
import type { Exercise } from "./exercise.js";
import { idHeightOn } from "./id.js";

export const CAPTION_HEIGHT = 14;
export const LINE_HEIGHT = 17;
const BLANK_WIDTH = { usual: 35, least: 22.5 };

export const GAP = 12;
/** Wider, or one card's caption would run into the next one's number. */
const COLUMN_GAP = 18;
export const USUAL_PER_PAGE = [6, 4, 2];
/** Squares smaller than this, under 6 mm, are hard to write on. */
const LEAST_SQUARE = 16;
/** A grid's squares take numbers of two digits. */
const LEAST_GRID_SQUARE = 20;
/** The room for the answer takes at most this share of a card. */
const ANSWER_SHARE = 0.3;
/** A page that has less room than the others may draw its boards this much smaller before it takes fewer. */
const MOST_SHRINK = 0.72;
/** The share of a page that a key's rows get before their reasons, where the whole would leave no room for those. */
const TIGHT_KEY = 0.88;
/** Coordinates and padding add about this many squares to a board's picture, each way. */
const PICTURE_MARGIN = 1.2;

/** A page's cards, all alike. Each has a caption, then a board, then room for the answer. */
export interface Layout {
  /** In reading order. */
  readonly cards: readonly Box[];
  readonly columns: number;
  /** The most that a board may take of a card's height. */
  readonly boardHeight: number;
  /** What the longest id takes of it. */
  readonly idHeight: number;
  /** The lines that each card keeps for its answer. */
  readonly lines: number;
  /** The side of the squares of the board that is drawn smallest. */
  readonly smallestSquare: number;
  /** Whether every step of every answer has a blank of the usual width. */
  readonly holdsAnswers: boolean;
  /** Whether the squares of every grid can be written on. */
  readonly isWritable: boolean;
  /** The most blanks that a card can hold, of those that the longest answer needs. */
  readonly blanks: number;
}

/** An exercise, and its place on a page. */
export interface Card extends Box, Pick<Layout, "boardHeight" | "idHeight" | "lines"> {
  readonly exercise: Exercise;
}

type Content = Pick<Exercise, "board" | "id" | "steps">;

/** Blanks narrow, as far as a child can still write in them, to fit so many steps on so many lines. */
export function blanksPerLine({ width }: Extent, steps: number, lines: number): number {
  const usual = Math.max(1, Math.floor(width / BLANK_WIDTH.usual));
  return Math.max(usual, Math.min(Math.ceil(steps / (lines || 1)), Math.floor(width / BLANK_WIDTH.least)));
}

function arrange(contents: readonly Content[], area: Box, perPage: number, columns: number): Layout {
  const rows = Math.ceil(perPage / columns);
  const card = { width: (area.width + COLUMN_GAP) / columns - COLUMN_GAP, height: (area.height + GAP) / rows - GAP };
  const mostLines = Math.max(1, Math.floor((ANSWER_SHARE * card.height) / LINE_HEIGHT));
  const linesFor = ({ steps }: Content): number => Math.ceil(steps / blanksPerLine(card, steps, mostLines));
  const linesWanted = contents.some(({ steps }) => steps > 0) ? Math.max(2, ...contents.map(linesFor)) : 0;
  const lines = Math.min(linesWanted, mostLines);
  const idHeight = Math.max(...contents.map(({ id }) => idHeightOn(card, id)));
  const room = { width: card.width, height: card.height - CAPTION_HEIGHT - idHeight - lines * LINE_HEIGHT };
  const squares = contents.map(({ board }) =>
    scaleToFit({ width: board.cols + PICTURE_MARGIN, height: board.rows + PICTURE_MARGIN }, room),
  );
  const cards = Array.from({ length: perPage }, (_, place) => ({
    ...card,
    x: area.x + (place % columns) * (card.width + COLUMN_GAP),
    y: area.y + Math.floor(place / columns) * (card.height + GAP),
  }));
  const isWritable = contents.every(({ steps }, at) => steps > 0 || squares[at] >= LEAST_GRID_SQUARE);
  const holdsAnswers = contents.every(({ steps }) => steps <= lines * blanksPerLine(card, 0, lines));
  const longest = Math.max(...contents.map(({ steps }) => steps));
  const blanks = Math.min(longest, lines * blanksPerLine(card, longest, lines));
  return {
    cards,
    columns,
    lines,
    blanks,
    boardHeight: room.height,
    idHeight,
    smallestSquare: Math.min(...squares),
    holdsAnswers,
    isWritable,
  };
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
  const legible = layouts.filter(({ smallestSquare, isWritable }) => isWritable && smallestSquare >= LEAST_SQUARE);
  return legible.find(({ holdsAnswers }) => holdsAnswers) ?? legible[0] ?? bestGrid(contents, area, 1);
}

/** For a smaller area: as many of the rows of `usual` as keep the boards near their size, and lose no blank. */
export function layOutLike(usual: Layout, contents: readonly Content[], area: Box): Layout {
  const { columns } = usual;
  for (let cards = usual.cards.length; ; cards -= cards % columns || columns) {
    const layout = bestGrid(contents, area, cards);
    const isRoomy =
      layout.smallestSquare >= MOST_SHRINK * usual.smallestSquare && (layout.isWritable || !usual.isWritable);
    if (cards <= columns || (isRoomy && layout.blanks >= usual.blanks)) return layout;
  }
}

/** Deals the exercises onto pages: one of the layout `first`, and the others of `usual`. */
export function paginate(exercises: readonly Exercise[], first: Layout, usual: Layout): Card[][] {
  const pages: Card[][] = [];
  for (let from = 0, layout = first; from < exercises.length; from += layout.cards.length, layout = usual) {
    const { cards, boardHeight, idHeight, lines } = layout;
    const shown = exercises.slice(from, from + cards.length);
    pages.push(shown.map((exercise, place) => ({ ...cards[place], boardHeight, idHeight, lines, exercise })));
  }
  return pages;
}

/** Flows a key's rows, with boards a little smaller if that saves a page. */
export function layOutKey(
  exercises: readonly Exercise[],
  area: Box,
  perPage: number | undefined,
  textHeight: (exercise: Exercise, width: number) => number,
): Card[][] {
  const usual = layOut(exercises, area, perPage);
  const pages = flowRows(exercises, usual, area, textHeight);
  if (pages.length <= Math.ceil(exercises.length / usual.cards.length)) return pages;
  const tight = arrange(exercises, { ...area, height: area.height * TIGHT_KEY }, usual.cards.length, usual.columns);
  const fewer = flowRows(exercises, tight, area, textHeight);
  return fewer.length < pages.length ? fewer : pages;
}

/** As `paginate`, but a row grows to hold its longest text, which pushes later rows down and onto the next page. */
function flowRows(
  exercises: readonly Exercise[],
  { cards, columns, boardHeight, idHeight, lines }: Layout,
  area: Box,
  textHeight: (exercise: Exercise, width: number) => number,
): Card[][] {
  const [{ width, height: least }] = cards;
  const pages: Card[][] = [[]];
  for (let from = 0, y = area.y; from < exercises.length; ) {
    const page = pages[pages.length - 1];
    const row = exercises.slice(from, from + Math.min(columns, cards.length - page.length));
    const text = Math.max(...row.map((exercise) => textHeight(exercise, width)));
    const height = Math.min(area.height, Math.max(least, CAPTION_HEIGHT + boardHeight + idHeight + text));
    if (row.length === 0 || y + height > area.y + area.height + 1e-6) {
      pages.push([]);
      y = area.y;
      continue;
    }
    page.push(...row.map((exercise, col) => ({ ...cards[col], y, height, boardHeight, idHeight, lines, exercise })));
    y += height + GAP;
    from += row.length;
  }
  return pages;
}
