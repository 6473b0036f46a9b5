// Playing a route by hand. Nothing here searches, so a game can import it without the solver.
import { InputError } from "../../base/errors.js";
import { unexpected } from "../../base/expect.js";
import { type Board, type BoardSpec, boardFromMask, pawnsOf } from "../../board/board.js";
import { guardedCells, obstacleCells, pawnAttacks } from "../../board/guards.js";
import { isKnightMove, validMoves } from "../../board/moves.js";
import type { Guard } from "../../board/route-parts.js";
import { cellOf, expectSquare, type Square, sameSquare, squareOf } from "../../board/square.js";
import { nameOf } from "../../rules/problem.js";
import { moveWords } from "../../words/language.js";
import { poseRoute, type RouteProblem } from "./pose.js";
import type { RouteFault, RoutePlayed, RoutePosition, RouteRules } from "./types.js";

/** Where a route stands after the moves `played`. An illegal one throws an InputError that says why. */
export function routePosition(board: Board | BoardSpec, options: RouteRules & RoutePlayed = {}): RoutePosition {
  return positionOf(legalWalk(poseRoute(board, options), options.played));
}

export function positionOf(walk: Walk): RoutePosition {
  const { path, knight, pawns, finished } = walk;
  const legal = validMoves(knight, walk.problem.board).filter((square) => walk.faultOf(square) === null);
  return { path, knight, pawns, legal, barred: walk.barred, finished };
}

export function legalWalk(problem: RouteProblem, played: readonly Square[] = []): Walk {
  const walk = new Walk(problem);
  const fault = walk.follow(landingsOf(problem, played));
  if (fault) throw new InputError("invalid", fault.message, { field: "played" });
  return walk;
}

/** The squares of `played`, checked, without the knight's own if they start with it. */
export function landingsOf({ board, start }: RouteProblem, played: readonly Square[]): Square[] {
  if (!Array.isArray(played)) throw unexpected("played", "a list of squares", played);
  const squares = Array.from(played, (square) => expectSquare("played", square, board));
  return squares.length > 0 && sameSquare(squares[0], start) ? squares.slice(1) : squares;
}

/** A knight that makes legal moves, and captures what it lands on. */
export class Walk {
  readonly problem: RouteProblem;
  readonly path: Square[];
  private readonly standing: Map<number, Square>;
  private readonly obstacles: Set<number>;
  private readonly guarded: Map<number, Guard>;

  constructor(problem: RouteProblem) {
    const { board, start } = problem;
    this.problem = problem;
    this.path = [start];
    this.standing = new Map(pawnsOf(board).map((pawn) => [cellOf(pawn, board), pawn]));
    this.obstacles = obstacleCells(board);
    this.guarded = guardedCells(board);
  }

  get knight(): Square {
    return this.path[this.path.length - 1];
  }

  get pawns(): Square[] {
    return [...this.standing.values()];
  }

  get finished(): boolean {
    const { end } = this.problem.board;
    return this.standing.size === 0 && (!end || sameSquare(this.knight, end));
  }

  get barred(): Square[] {
    const { board } = this.problem;
    const attacked = board.safe ? this.pawns.flatMap((pawn) => pawnAttacks(pawn, board)) : [];
    const cells = new Set([...this.guarded.keys(), ...attacked.map((square) => cellOf(square, board))]);
    const open = [...cells].filter((cell) => !this.obstacles.has(cell));
    return open.sort((a, b) => a - b).map((cell) => squareOf(cell, board));
  }

  /** The puzzle that is left. */
  get rest(): RouteProblem {
    const { board, notation, lang } = this.problem;
    const mask = new Uint8Array(board.rows * board.cols);
    for (const cell of this.standing.keys()) mask[cell] = 1;
    return { board: { ...board, ...boardFromMask(board, mask, this.knight) }, start: this.knight, notation, lang };
  }

  /** Makes the moves, up to the first that is illegal. */
  follow(squares: readonly Square[]): RouteFault | null {
    for (const square of squares) {
      const fault = this.faultOf(square);
      if (fault) return fault;
      this.path.push(square);
      this.standing.delete(cellOf(square, this.problem.board));
    }
    return null;
  }

  /** Why the next move cannot be to this square, or null if it can. */
  faultOf(square: Square): RouteFault | null {
    const { problem, knight } = this;
    const bar = isKnightMove(knight, square)
      ? this.barOn(square)
      : ({
          kind: "not-a-move",
          by: [],
          clause: moveWords(problem).whichIsNoMove({ from: nameOf(problem, knight) }),
        } as const);
    if (!bar) return null;
    const step = this.path.length;
    const message = moveWords(problem).badLanding({ step, square: nameOf(problem, square), bar: bar.clause });
    return { kind: bar.kind, step, squares: [square, ...bar.by], message };
  }

  /** Why the knight may not land on the square now, as a clause to follow its name. */
  barOn(square: Square): { kind: "blocked" | "guarded" | "unsafe"; by: Square[]; clause: string } | null {
    const { problem } = this;
    const { board } = problem;
    const say = moveWords(problem);
    const cell = cellOf(square, board);
    if (this.obstacles.has(cell)) {
      const guard = board.guards?.find((other) => sameSquare(other.square, square));
      if (!guard) return { kind: "blocked", by: [], clause: say.whichIsBlocked() };
      return { kind: "guarded", by: [], clause: say.whereGuardStands({ piece: guard.piece }) };
    }
    const guard = this.guarded.get(cell);
    if (guard) {
      const clause = say.whichIsGuarded({ piece: guard.piece, from: nameOf(problem, guard.square) });
      return { kind: "guarded", by: [guard.square], clause };
    }
    const pawn = board.safe && this.attackerOf(square);
    if (!pawn) return null;
    return { kind: "unsafe", by: [pawn], clause: say.whereUnsafe({ from: nameOf(problem, pawn) }) };
  }

  private attackerOf(square: Square): Square | undefined {
    const { board } = this.problem;
    const above = cellOf(square, board) - board.cols;
    const attacks = (pawn: Square | undefined): boolean =>
      pawn !== undefined && pawnAttacks(pawn, board).some((attacked) => sameSquare(attacked, square));
    return [this.standing.get(above - 1), this.standing.get(above + 1)].find(attacks);
  }
}
