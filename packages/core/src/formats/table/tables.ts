// A tour proves its own reading: under the right one nearly every step is a move, and under a wrong one few are.

import { InputError } from "../../base/errors.js";
import { MAX_SHAPED_SQUARES } from "../../board/board.js";
import { countMisfits, hasBlank, pathOfGrid } from "../../board/grid.js";
import { isOnBoard, sizeName, squareOf } from "../../board/square.js";
import { listOf } from "../../words/phrases.js";
import { resolveListing } from "../list/listing.js";
import type { Content, Context } from "../reading.js";
import type { Saying } from "../source.js";
import { standsAlone } from "./blocks.js";
import { readCells, type Table } from "./cells.js";
import { apart, belowPreamble, byPosition, fitOf, GOOD_FIT, likeliestSize, numbersOf, trimmed } from "./layouts.js";
import { tallyOf } from "./plainly.js";
import { isNumber, type Row } from "./row.js";

/** One reading of a block, with the notes that go with it, or the reason why there is none. */
export interface Trial {
  readonly tables: readonly Table[];
  readonly notes: readonly Saying[];
  readonly fit: number;
  readonly error?: InputError;
}

const CLEAR_LEAD = 0.2;
const FEWEST_STEPS = 7;

type Read = (context: Context) => readonly Table[];

export const fitOfContent = ({ path = [], size }: Content, context: Context): number =>
  path.length < FEWEST_STEPS ? 0 : fitOf(path, size, context);

/** Blanks, and numbers that a tour could have. With few steps side by side, they cannot prove their reading. */
const areClues = ({ grid = [] }: Content): boolean => hasBlank(grid) && countMisfits(grid) === 0;

function attempt(read: Read, context: Context, note?: Saying): Trial {
  const notes = note ? [note] : [];
  try {
    const tables = read({ ...context, note: (note) => notes.push(note) });
    return { tables, notes, fit: tables.reduce((best, table) => Math.max(best, fitOfContent(table, context)), 0) };
  } catch (error) {
    if (!(error instanceof InputError) || error.code === "too-large") throw error;
    return { tables: [], notes, fit: 0, error };
  }
}

/** Reads the rows as they stand, unless another reading fits clearly better. A misprint spoils every reading alike. */
export function tryRows(rows: readonly Row[], heading: string | undefined, context: Context): Trial {
  const laidOut = (layout: readonly Row[] | null, note?: Saying): Trial[] =>
    layout ? [attempt((inner) => [readCells(layout, heading, inner)], context, note)] : [];
  const [plain] = laidOut(rows);
  // A doubt about well formed clues is not for another layout to settle.
  const isInDoubt =
    plain.error?.code === "ambiguous" &&
    rows[0].cells.length > 1 &&
    rows.some(({ cells }) => cells.some(isNumber)) &&
    tallyOf(rows).misfits === 0;
  if (plain.fit === 1 || (rows.length > 1 && (isInDoubt || plain.tables.some(areClues)))) return plain;
  const below = plain.error ? belowPreamble(rows) : null;
  const inner = below && lacksNoRow(below) ? below : trimmed(rows, context);
  const kept = new Set(inner ?? []);
  const strays = inner ? rows.filter((row) => !kept.has(row)).slice(0, 9) : [];
  const lines = strays.map(({ at }) => context.source.place(at).line).map(String);
  const left: Saying = (say, spoken) => say.linesIgnored({ count: lines.length, lines: listOf(spoken, lines) });
  const shorn = laidOut(inner, left);
  const placed = laidOut(byPosition(rows, context), (say) => say.spacesAsHoles()).filter(
    ({ tables: [table] }) => !table?.grid || table.board || pathOfGrid(table.grid) || !areClues(table),
  );
  const tried = (part: readonly Row[] | null, note?: Saying): Trial[] =>
    part && plain.tables[0]?.form !== "diagram"
      ? otherReadings(part, context).map((read) => attempt(read, context, note))
      : [];
  const best = [...placed, ...tried(rows), ...shorn, ...tried(inner, left)].reduce(
    (lead, trial) => (trial.fit > lead.fit ? trial : lead),
    plain,
  );
  if (best.fit >= Math.max(GOOD_FIT, plain.fit + CLEAR_LEAD)) return best;
  // A board has no steps to go by. Full rows of different lengths are a diagram with a mistake in it, not a picture.
  const hasGaps = rows.some(({ text }) => /\S {2,}\S/.test(text) || text.search(/\S/) !== rows[0].text.search(/\S/));
  const isOfOneMark = rows.every(({ text }) => /^(?:[ #]+|[ *]+|[ x]+|[ o]+|[ @█■1]+)$/i.test(text));
  const isPicture = hasGaps || isOfOneMark || rows.some(({ text }) => /\S\S \S/.test(text));
  // Where spaces are all that shapes one mark, a doubt about the picture is not for another layout to settle.
  const picture = placed.find(({ tables }) => isPicture && rows.length > 2 && (isOfOneMark || tables[0]?.board));
  // Numbers below clues may be a row that is short of its blanks.
  const isBoard = ({ tables: [table] }: Trial): boolean =>
    table &&
    inner !== null &&
    (!table.grid ||
      (standsAlone(inner, context) && (!areClues(table) || inner.at(-1) === rows.at(-1) || lacksNoRow(inner))));
  return picture ?? (plain.error && shorn.find(isBoard)) ?? plain;
}

/** Whether the last number is the count of the squares. */
function lacksNoRow(rows: readonly Row[]): boolean {
  const { misfits, highest, squares } = tallyOf(rows);
  return misfits === 0 && highest === squares;
}

function otherReadings(rows: readonly Row[], context: Context): Read[] {
  const [{ at }] = rows;
  const several = apart(rows).map(
    (grids): Read =>
      (inner) => {
        inner.note((say) => say.readAsGrids({ line: context.source.place(at).line, count: grids.length }));
        return grids.slice(0, context.most).flatMap((grid) => settled(tryRows(grid, undefined, inner), inner));
      },
  );
  const numbers = numbersOf(rows);
  const [least, most] = numbers.reduce(([low, high], n) => [Math.min(low, n), Math.max(high, n)], [1, 0]);
  if (numbers.length < FEWEST_STEPS || most > MAX_SHAPED_SQUARES || !numbers.every(Number.isInteger)) return several;

  const folded: Read = (inner) => {
    const order = numbers.map((_, cell) => cell).sort((a, b) => numbers[a] - numbers[b]);
    const size = likeliestSize(order, numbers.length, inner);
    if (!inner.size) inner.note((say) => say.readAsGrid({ size: sizeName(size) }));
    return [readCells([{ at, text: "", cells: numbers.map(String) }], undefined, { ...inner, size })];
  };
  const indices =
    (first: number): Read =>
    (inner) => {
      const cells = numbers.map((number) => number - first);
      const size = likeliestSize(cells, most - first + 1, inner);
      const path = cells.map((cell) => squareOf(cell, size));
      inner.note((say) => say.readAsCells({ size: sizeName(size), first }));
      // A few rows of a grid can pass for most of a short path.
      const isSure = path.length * 1.1 >= size.rows * size.cols || fitOf(path, size, inner) > 0.9;
      return isSure && (inner.wanted === "tour" || path.every((square) => isOnBoard(square, size)))
        ? [{ size, path, form: "moves" }]
        : [];
    };
  const pairs =
    (flat: readonly number[], what: "numbers" | "lists" | "digits"): Read =>
    (inner) => {
      const path = flat.flatMap((row, index) => (index % 2 === 0 ? { at, row, col: flat[index + 1] } : []));
      inner.note((say) => say.readInPairs({ what }));
      return flat.length % 2 === 0 ? [{ ...resolveListing({ at, path }, inner), form: "moves" }] : [];
    };
  const digits = most < 100 && rows.every(({ cells }) => cells.every((cell) => !isNumber(cell) || cell.length === 2));
  const paths = least === 0 ? [indices(0)] : [indices(1), indices(0)];
  const digitsOf = (number: number): number[] => [Math.floor(number / 10), number % 10];
  if (most * most < numbers.length * 64) paths.push(pairs(numbers, "numbers"));
  const half = numbers.length / 2;
  const zipped = (): number[] => numbers.slice(0, half).flatMap((row, step) => [row, numbers[half + step]]);
  if (rows.length === 2) paths.push(pairs(zipped(), "lists"));
  if (digits) paths.push(pairs(numbers.flatMap(digitsOf), "digits"));
  return [...several, ...(context.from === "moves" ? [] : [folded]), ...(context.from === "grid" ? [] : paths)];
}

/** Accepts a trial: gives its notes, or throws its error. */
export function settled({ tables, notes, error }: Trial, context: Context): readonly Table[] {
  if (error) throw error;
  for (const note of notes) context.note(note);
  return tables;
}
