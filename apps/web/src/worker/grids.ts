// A pasted tour or grid: checked if it is whole, and completed if it has blanks.

import {
  type Board,
  check,
  complete,
  createBoard,
  type Figure,
  type Grid,
  type Limits,
  parseBoard,
  parseGrid,
  parseTour,
  puzzleId,
  type Rules,
  type SavedTour,
} from "@knight/core";
import {
  answerRules,
  describeMeasures,
  describeReport,
  hasBlank,
  pieceIn,
  type Ruled,
  readNumbering,
  withHeldRules,
} from "@knight/core/internal";
import { expectEditable, type Tone } from "@knight/editor";
import { linkedRules } from "../links/rules.js";
import { attempt } from "../links/values.js";
import type { Query } from "../platform/place.js";

export interface GridOrder {
  readonly text: string;
  /** Squares in the rules are named for the grid's size, which is known only once it is read. */
  readonly query: Query;
}

export interface Judgement {
  readonly headline: string;
  readonly text: string;
  readonly tone: Tone;
  /** Faults, measures, and what the reader assumed. */
  readonly details: readonly string[];
  readonly figure: Figure;
  /** The numbers as they were given, where there is no sound path to number. */
  readonly given?: Grid;
  readonly rules: Rules;
  readonly isClosed?: boolean;
  /** The board with its clues, if it has blanks. */
  readonly toCount?: Board;
  /** Of that as a puzzle, if an id can hold its rules. */
  readonly id?: string;
}

const MOST_FAULTS_LISTED = 20;

function checked(tour: SavedTour, query: Query): Judgement {
  const { rows, cols, path, grid } = tour;
  const rules = linkedRules(query, tour);
  const report = check(tour, undefined, rules);
  const board = tour.board ?? (grid ? readNumbering(grid).board : createBoard({ rows, cols }));
  if (report.valid) {
    const details = describeMeasures(report, tour).split("\n");
    const found = {
      figure: { board, path, rules: answerRules(board, path.length, rules) },
      rules,
      isClosed: report.closed,
    };
    return { headline: "Valid", text: describeReport(report), tone: "good", details, ...found };
  }
  const [text, ...details] = report.problems.slice(0, MOST_FAULTS_LISTED).map(({ message }) => message);
  const figure = { board, path, grid, rules, marked: report.problems.flatMap(({ squares }) => squares) };
  return {
    headline: describeReport(report).replace(/\.$/, ""),
    text,
    tone: "bad",
    details,
    figure,
    given: grid,
    rules,
  };
}

function completed(given: Ruled<Grid>, query: Query, limits: Limits): Judgement {
  const board = readNumbering(given).board;
  const rules = withHeldRules(given, linkedRules(query, board));
  const verdict = complete(given, { ...rules, ...limits });
  const toCount = createBoard(given);
  const id = attempt(() => puzzleId({ board: toCount, rules })).value;
  const open = { details: [], rules, toCount, id, figure: { board, grid: given, rules }, given };
  if (verdict.status === "unknown") {
    return { ...open, headline: "Unknown", text: `The search gave up at its ${verdict.limit} limit.`, tone: "plain" };
  }
  if (verdict.status === "unsolvable") {
    const { message: text, squares: marked } = verdict.reason;
    return { ...open, headline: "It cannot be completed", text, tone: "bad", figure: { ...open.figure, marked } };
  }
  const text = verdict.unique ? "This is the only completion." : "This is one completion; there are others.";
  return {
    details: [],
    rules,
    toCount,
    id,
    headline: "Completed",
    text,
    tone: "good",
    figure: { board, path: verdict.path, rules: answerRules(board, verdict.path.length, rules) },
  };
}

export function judgeGrid({ text, query }: GridOrder, limits: Limits): Judgement {
  const notes = new Set<string>();
  const { leaper, wrap } = pieceIn({ leaper: query.leaper || null, wrap: query.wrap || null });
  const options = { leaper, wrap, onNote: (note: string) => notes.add(note) };
  const tour = attempt(() => parseTour(text, options)).value;
  const numbers = tour?.grid ?? (tour?.board && attempt(() => parseBoard(text, { leaper, wrap })).value?.clues);
  // The blanks of a longest path are the squares that it misses.
  const isWhole = tour && (tour.rules?.longest || query.longest || !hasBlank(numbers));
  // A grid to complete is read afresh, with notes of its own.
  if (!isWhole) notes.clear();
  const judgement = isWhole ? checked(tour, query) : completed(parseGrid(text, options), query, limits);
  expectEditable(judgement.figure.board);
  return { ...judgement, details: [...judgement.details, ...notes] };
}
