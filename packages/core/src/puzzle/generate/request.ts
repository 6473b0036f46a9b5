import { GaveUpError, InputError } from "../../base/errors.js";
import { expectBoolean, expectInteger, expectOneOf, unexpected } from "../../base/expect.js";
import { expectWithinLimit } from "../../board/board.js";
import { CHESSBOARD, expectSize, type Size, sizeName } from "../../board/square.js";
import { generatorWords, type Spoken, termWords, type Wording } from "../../words/language.js";
import { EASY, HARD } from "../reasoning.js";
import { DIFFICULTIES, type GenerateOptions, type PuzzleKind } from "../types.js";
import { FEWEST_TOUGH, fewestPawns, type Level, levelsWithin, type Stretch, stretchesOf } from "./schedule.js";

/** A stretch of a run whose puzzles are all asked for alike, checked and with every default filled in. */
export interface Request extends Stretch {
  readonly tough: boolean;
  readonly size: Size;
  readonly kind: PuzzleKind;
  /** The number of rows at the top, and again at the bottom, that hold no pawns. */
  readonly bareRows: 0 | 1;
}

const UNGRADED: readonly PuzzleKind[] = ["unsolvable", "route"];

/** The stretches of a run of puzzles with pawns, in order. */
export function checkRequest(options: GenerateOptions): Request[] {
  const { size = CHESSBOARD, kind = "unique", count = 1, avoidBackRanks = false, tough = false, difficulty } = options;
  const [fewest, most] = expectPawns(options.pawns, kind === "route" ? 0 : 1);
  expectBoolean("avoidBackRanks", avoidBackRanks);
  expectBoolean("tough", tough);
  const grading = difficulty === undefined ? tough && "tough" : "difficulty";
  if (UNGRADED.includes(kind) && grading) {
    const message: Wording = (spoken) => generatorWords(spoken).ungraded({ kind, option: grading });
    throw new InputError("conflict", message, { field: grading });
  }
  expectWithinLimit(expectSize(size), "shaped");
  const levels = levelsOf(difficulty, tough, fewest, most);
  const bareRows = avoidBackRanks ? 1 : 0;
  const shared = { tough, size: expectSize(size), kind: grading ? "unique" : kind, bareRows } as const;
  expectRoom(shared, most);
  return stretchesOf({ count, fewest, most, levels }).map((stretch) => ({ ...shared, ...stretch }));
}

function expectPawns(pawns: GenerateOptions["pawns"], least: number): [fewest: number, most: number] {
  if (pawns === undefined) {
    throw new InputError("invalid", "`pawns` is required, unless `kind` is grid.", { field: "pawns" });
  }
  const range = Array.isArray(pawns) ? pawns : [pawns, pawns];
  const [fewest, most] = range.map((end) => expectInteger("pawns", end, least));
  if (range.length === 2 && fewest <= most) return [fewest, most];
  throw unexpected("pawns", (spoken) => generatorWords(spoken).range(), pawns);
}

function expectRoom(ground: Pick<Request, "size" | "bareRows">, pawns: number): void {
  const { size, bareRows } = ground;
  const room = Math.min(pawnSquares(ground), size.rows * size.cols - 1);
  if (pawns <= room) return;
  const message: Wording = (spoken) =>
    generatorWords(spoken).noRoom({ size: sizeName(size), room, isOffBackRanks: bareRows > 0, pawns });
  throw new InputError("impossible", message, { field: "pawns" });
}

/** The levels that share the run, in order. */
function levelsOf(difficulty: GenerateOptions["difficulty"], tough: boolean, fewest: number, most: number): Level[] {
  const choice = difficulty === undefined ? null : expectOneOf("difficulty", difficulty, [...DIFFICULTIES, "rising"]);
  if (tough && (choice === "easy" || choice === "medium")) {
    const message: Wording = (spoken) =>
      generatorWords(spoken).neverTough({ level: termWords(spoken).level({ level: choice }) });
    throw new InputError("conflict", message, { field: "tough" });
  }
  if (tough) expectEnoughPawns("tough", fewest, FEWEST_TOUGH, "tough");
  if (choice === null) return [null];
  if (choice === "rising") return levelsWithin(most).slice(tough ? HARD : EASY);
  expectEnoughPawns(choice, fewest, fewestPawns(choice), "difficulty");
  return [DIFFICULTIES.indexOf(choice)];
}

function expectEnoughPawns(level: string, pawns: number, fewest: number, field: "difficulty" | "tough"): void {
  if (pawns >= fewest) return;
  const message: Wording = (spoken) =>
    generatorWords(spoken).fewPawns({
      isTough: field === "tough",
      level: termWords(spoken).level({ level }),
      pawns,
      fewest,
    });
  throw new InputError("impossible", message, { field });
}

/** The number of squares that may hold a pawn. */
export function pawnSquares({ size, bareRows }: Pick<Request, "size" | "bareRows">): number {
  return Math.max(0, size.rows - 2 * bareRows) * size.cols;
}

/** "3 hard puzzles of 9 pawns on the 8x8 board", with "no" for 0. */
export function described(spoken: Spoken, request: Request, count: number, moves = 0): string {
  const { kind, pawns, size, bareRows, level, tough } = request;
  const terms = termWords(spoken);
  return generatorWords(spoken).puzzles({
    count,
    kind: level === null ? kind : "graded",
    level: level === null ? "" : terms.level({ level: DIFFICULTIES[level] }),
    isTough: tough,
    moves,
    pawns: terms.pawns({ count: pawns }),
    isOffBackRanks: bareRows > 0,
    size: sizeName(size),
  });
}

export function notFound(request: Request, count: number, advice: Wording, moves = 0): GaveUpError {
  return new GaveUpError("time", (spoken) => {
    const puzzles = described(spoken, request, count, moves);
    return `${generatorWords(spoken).notFound({ count, puzzles })} ${advice(spoken)}`;
  });
}
