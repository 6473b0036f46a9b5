import { InputError, shown } from "../../base/errors.js";
import { expectOneOf, unexpected } from "../../base/expect.js";
import { expectLanguage } from "../../base/languages.js";
import { asBoard, type Board, type BoardSpec, createBoard, squareCount } from "../../board/board.js";
import { boundingBox } from "../../board/geometry.js";
import { pathOf, readNumbering } from "../../board/grid.js";
import { isMove, poseMovement } from "../../board/movement.js";
import { type Notation, type Size, type Square, sameSquare } from "../../board/square.js";
import type { Tour } from "../../board/tour.js";
import { hasClues, poseKeepingClues } from "../../rules/clues.js";
import type { Rules } from "../../rules/names.js";
import type { Fault } from "../../rules/rule.js";
import type { Spoken } from "../../words/language.js";
import { type Classification, classify } from "./classify.js";
import { type Drawing, measureDrawing } from "./drawing.js";
import { numberingFaults, pathFaults } from "./faults.js";
import type { Standard } from "./inspection.js";
import { unmetRules } from "./unmet-rules.js";

/** A path that leaves squares out is measured as it stands, with no closing move unless `closed` asks for one. */
interface PartPath {
  readonly moves: number;
  /** How many squares it leaves out. */
  readonly missed: number;
}

/** What `check` found: the kind of tour, or every fault in the order of the steps. If it only stops short, it is measured too. */
export type Report =
  | ({ readonly valid: true } & Classification & Drawing & Partial<PartPath>)
  | ({ readonly valid: false; readonly problems: Fault[] } & Partial<Drawing & PartPath>);

/**
 * The rules that the path must obey. A required move may be the one that closes it, unless it is `open`, or `closed` is false.
 * `longest` lets it miss squares. Under that or `uncrossed`, it has a closing move only if it must be closed.
 */
export interface CheckOptions extends Omit<Rules, "fewest" | "most">, Spoken {
  /** How messages name squares. Default: `algebraic`. */
  readonly notation?: Notation;
}

/**
 * Checks that a path is a tour of the board or, if the board has a knight, a solution of that puzzle, and classifies it.
 * Without a board, a numbered grid is checked against its own shape, and a list of squares against the smallest full
 * board that holds it.
 */
export function check(path: readonly Square[] | Tour, board?: Board | BoardSpec, options: CheckOptions = {}): Report {
  const notation = expectOneOf("notation", options.notation ?? "algebraic", ["algebraic", "tuple"]);
  const given = board === undefined ? null : hasClues(board) ? board : asBoard(board);
  const tour = isTour(path) ? path : null;
  const standardOn = (shape: Board): Standard => {
    return {
      board: shape,
      movement: poseMovement(shape, options, notation),
      notation,
      lang: expectLanguage(options.lang),
      mayClose: options.closed !== false && !options.open && !isTakenAsOpen(options),
      mayMiss: options.longest,
    };
  };

  if (tour?.grid) {
    const { places, board: shape } = readNumbering(tour.grid);
    const faultsBy = (standard: Standard): Fault[] => numberingFaults(places, standard);
    const report = judge(pathOf(places), standardOn(given ?? shape), faultsBy, options);
    if (report.valid && tour.doubt && !given) throw new InputError("ambiguous", tour.doubt);
    return report;
  }

  const listed = expectPath(tour ? tour.path : path);
  const { rows, cols } = given ?? tour ?? sizeHolding(listed);
  const standard = standardOn(given ?? createBoard({ rows, cols }));
  const squares = fromStart(listed, standard);
  return judge(squares, standard, (by) => pathFaults(squares, by), options);
}

function isTakenAsOpen({ longest, uncrossed, closed, symmetry }: CheckOptions): boolean {
  return Boolean(longest || uncrossed) && !closed && !symmetry;
}

function judge(
  path: readonly Square[],
  standard: Standard,
  faultsBy: (standard: Standard) => Fault[],
  options: CheckOptions,
): Report {
  const problems = faultsBy(standard);
  if (problems.length === 0) return reportOn(expectPath(path), standard, options);
  const mayStopShort = problems.length === 1 && path.length > 0 && path.length < squareCount(standard.board);
  if (!mayStopShort || faultsBy({ ...standard, mayMiss: true }).length > 0) return { valid: false, problems };
  return { valid: false, problems, ...measurePart(path, standard, options) };
}

function measurePart(
  path: readonly Square[],
  { board, movement }: Standard,
  options: CheckOptions,
): Drawing & PartPath {
  const closed = Boolean(options.closed) && isMove(movement, board, path[0], path[path.length - 1]);
  const counts = { moves: path.length - Number(!closed), missed: squareCount(board) - path.length };
  return { ...counts, ...measureDrawing(path, board, movement, closed) };
}

/** A puzzle's solution may be given as its captures alone, as a worksheet asks for it. */
function fromStart(path: readonly Square[], { board, movement }: Standard): readonly Square[] {
  const { knight } = board;
  if (!knight || !isMove(movement, board, knight, path[0])) return path;
  return path.some((square) => sameSquare(square, knight)) ? path : [knight, ...path];
}

/** `tour` visits each square once, or under `longest` at most once, by sound moves. */
function reportOn(tour: readonly Square[], standard: Standard, options: CheckOptions): Report {
  const { board, movement } = standard;
  const problems = unmetRules(tour, poseKeepingClues(board, options));
  if (problems.length > 0) return { valid: false, problems };
  const kind = classify(tour, board, movement, !isTakenAsOpen(options));
  if (!options.longest) return { valid: true, ...kind, ...measureDrawing(tour, board, movement, kind.closed) };
  const part = measurePart(tour, standard, options);
  return { valid: true, ...kind, ...(part.missed > 0 && { indian: false, halfBoard: false }), ...part };
}

function isTour(value: readonly Square[] | Tour): value is Tour {
  return typeof value === "object" && value !== null && "path" in value;
}

/** Squares off the board pass: those are faults of the tour, not of the call. */
function expectPath(path: unknown): readonly Square[] {
  if (!Array.isArray(path)) throw unexpected("path", "a list of squares or a tour (parseTour reads text)", path);
  if (path.length === 0) throw new InputError("empty", "`path` has no squares.", { field: "path" });
  const bad = path.findIndex((item) => !Array.isArray(item) || item.length !== 2 || !item.every(Number.isSafeInteger));
  if (bad < 0) return path;
  const message = `Step ${bad + 1} of \`path\` must be two whole numbers, [row, col], but got ${shown(path[bad])}.`;
  throw new InputError("invalid", message, { field: "path" });
}

function sizeHolding(squares: readonly Square[]): Size {
  const { top, left, rows, cols } = boundingBox(squares);
  return { rows: Math.max(1, top + rows), cols: Math.max(1, left + cols) };
}
