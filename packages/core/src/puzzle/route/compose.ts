// Composing a route puzzle: scatter the pieces, then move one at a time for as long as that brings the puzzle no further
// from what was asked for.

import type { Budget } from "../../base/budget.js";
import { reusingInts } from "../../base/ints.js";
import type { Random } from "../../base/random.js";
import { withinSteps } from "../../base/stint.js";
import { asAnyBoard, type Board } from "../../board/board.js";
import { GUARD_PIECES, type Guard, type GuardPiece } from "../../board/route-parts.js";
import { cellOf, type Size, type Square, squareOf } from "../../board/square.js";
import { type Appraisal, appraise, type Layout } from "./appraise.js";

/** What may be asked of a route puzzle, beyond what may be of any. */
export interface RouteFeatures {
  readonly blocked: number;
  readonly guards: number;
  readonly safe: boolean;
  /** Null for any number. */
  readonly moves: number | null;
}

/** What to compose. With no pawns it is a maze, which has an end. */
interface RouteBrief extends RouteFeatures {
  readonly size: Size;
  readonly pawns: number;
  /** The number of rows at the top, and again at the bottom, that hold no pawns. */
  readonly bareRows: number;
}

/** A puzzle, and its one shortest route. */
export interface Composed {
  readonly board: Board;
  readonly path: Square[];
}

type Role = "start" | "end" | "pawn" | "blocker" | GuardPiece;
interface Piece {
  readonly role: Role;
  readonly square: Square;
}

/** A few seconds. */
const EFFORT = 60_000_000;
/** After this much, a dull puzzle is good enough. */
const CHOOSY_EFFORT = 8_000_000;
/** A layout that takes longer than this to appraise is passed over. */
const STEPS_A_LAYOUT = 1_000_000;
/** After so many changes with no gain, and ten more for each piece, the pieces are scattered afresh. */
const PATIENCE = 150;
const PASSED_OVER: Appraisal = { flaw: Infinity, dullness: 0, path: [] };

/** Null if none was found. */
export function composeRoute(brief: RouteBrief, random: Random, choosy: boolean, budget: Budget): Composed | null {
  const firstStep = budget.steps;
  let [scene, current, stalled] = [new Scene(brief, random), PASSED_OVER, 0];
  let best: (Composed & Appraisal) | null = null;
  while (budget.steps - firstStep < EFFORT) {
    const isChoosy = choosy && budget.steps - firstStep < CHOOSY_EFFORT;
    if (best && (best.dullness === 0 || !isChoosy)) break;
    if (stalled >= PATIENCE + 10 * scene.pieces.length)
      [scene, current, stalled] = [new Scene(brief, random), PASSED_OVER, 0];
    const takeBack = scene.change(current.path);
    const board = scene.board();
    const before = current.flaw + current.dullness;
    const found =
      withinSteps(budget, STEPS_A_LAYOUT, (stint) =>
        reusingInts(() => appraise(board, brief.moves, isChoosy, before, stint)),
      ) ?? PASSED_OVER;
    if (found.flaw === 0 && found.dullness < (best?.dullness ?? Infinity))
      best = { board: asAnyBoard(board), ...found };
    const after = found.flaw + found.dullness;
    stalled = after < before ? 0 : stalled + 1;
    if (after <= before) current = found;
    else takeBack();
  }
  return best;
}

/** Pieces on distinct squares, scattered at first. */
class Scene {
  /** The pawns, then the knight, then the rest. */
  readonly pieces: Piece[] = [];
  private readonly brief: RouteBrief;
  private readonly random: Random;
  /** By cell. */
  private readonly isTaken: Uint8Array;

  constructor(brief: RouteBrief, random: Random) {
    this.brief = brief;
    this.random = random;
    this.isTaken = new Uint8Array(brief.size.rows * brief.size.cols);
    const { pawns, blocked, guards } = brief;
    const numbers: [Role, number][] = [
      ["pawn", pawns],
      ["start", 1],
      ["end", pawns === 0 ? 1 : 0],
      ["blocker", blocked],
      ["queen", guards],
    ];
    for (const [role, count] of numbers) {
      for (let placed = 0; placed < count; placed++) this.put(this.pieces.length, this.anywhere(role));
    }
  }

  /**
   * Moves a piece, and returns how to take that back. A blocker on the route ends a tie, or lengthens it; a pawn there
   * ends a tie. So they often go there.
   */
  change(route: readonly Square[]): () => void {
    const { random, pieces } = this;
    const at = random.below(pieces.length);
    const piece = pieces[at];
    const { role } = piece;
    const isAimed = random.below(6) < (role === "blocker" ? 5 : role === "pawn" ? 1 : 0);
    const quiet = isAimed ? route.filter((square) => this.fits(role, square)) : [];
    this.lift(at);
    this.put(at, quiet.length > 0 ? { role, square: quiet[random.below(quiet.length)] } : this.anywhere(role));
    return () => {
      this.lift(at);
      this.put(at, piece);
    };
  }

  /** Its lists are not in reading order, as a checked board's are. */
  board(): Layout {
    const { size, safe, pawns } = this.brief;
    const mask = new Uint8Array(size.rows * size.cols);
    const [blocked, guards]: [Square[], Guard[]] = [[], []];
    let end: Square | undefined;
    for (const { role, square } of this.pieces) {
      if (role === "blocker") blocked.push(square);
      else if (role === "end") end = square;
      else if (role === "pawn" || role === "start") mask[cellOf(square, size)] = 1;
      else guards.push({ piece: role, square });
    }
    const { rows, cols } = size;
    const knight = this.pieces[pawns].square;
    return {
      rows,
      cols,
      mask: mask.includes(0) ? mask : null,
      knight,
      kind: "route",
      blocked,
      guards,
      end,
      safe: safe && pawns > 0,
    };
  }

  private fits(role: Role, square: Square): boolean {
    const { size, bareRows } = this.brief;
    const isBare = role === "pawn" && (square[0] < bareRows || square[0] >= size.rows - bareRows);
    return !isBare && this.isTaken[cellOf(square, size)] === 0;
  }

  /** A piece on a free square. A guard becomes any of the four. */
  private anywhere(role: Role): Piece {
    const { random, brief, isTaken } = this;
    let square: Square;
    do square = squareOf(random.below(isTaken.length), brief.size);
    while (!this.fits(role, square));
    const isGuard = GUARD_PIECES.some((piece) => piece === role);
    return { role: isGuard ? GUARD_PIECES[random.below(GUARD_PIECES.length)] : role, square };
  }

  private put(at: number, piece: Piece): void {
    this.pieces[at] = piece;
    this.isTaken[cellOf(piece.square, this.brief.size)] = 1;
  }

  private lift(at: number): void {
    this.isTaken[cellOf(this.pieces[at].square, this.brief.size)] = 0;
  }
}
