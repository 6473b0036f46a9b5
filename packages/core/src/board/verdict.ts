import type { Unknown } from "../base/budget.js";
import type { Square } from "./square.js";

export const REASON_KINDS = [
  "colours",
  "unreachable",
  "dead-ends",
  "bottleneck",
  "crowded",
  "forced",
  "theorem",
  "search",
] as const;
export type ReasonKind = (typeof REASON_KINDS)[number];

/**
 * What a reason rests on, beside its guilty squares.
 *
 * - `light`, `dark`: there are `count` squares of that colour to visit.
 * - `wrong-colour`: the path must start or end on the squares, and their colour does not allow it.
 * - `origin`: no chain of moves leads from this square to the guilty ones.
 * - `groups`: without the guilty squares, the others fall into `count` groups.
 * - `visits`: the path can visit only `count` of those groups.
 * - `need`: between them, the guilty squares need `count` moves.
 * - `supply`: their neighbours, the squares, can give them only `count`.
 */
export const PREMISE_KINDS = ["light", "dark", "wrong-colour", "origin", "groups", "visits", "need", "supply"] as const;

/** Something that a sentence says of some squares, or a number, or both. */
export interface Premise<Kind extends string = (typeof PREMISE_KINDS)[number]> {
  readonly kind: Kind;
  readonly squares: readonly Square[];
  readonly count?: number;
}

/** A move is settled by the `rules`; is `needed` by a square or a `crowd`; or meets a `full` square, or closes a `loop`. */
export const STEP_CAUSES = ["rules", "needed", "crowd", "full", "loop"] as const;

/** One deduction about the move between two squares, in either direction. */
export interface ForcedStep {
  readonly squares: readonly Square[];
  readonly move: "taken" | "ruled-out";
  readonly cause: (typeof STEP_CAUSES)[number];
  /** The square or the crowd of the cause. None where that is the path's end. */
  readonly because: readonly Square[];
  readonly message: string;
}

/** Why there is no solution, in a form that a person can check on the board. */
export interface Reason {
  readonly kind: ReasonKind;
  /** A sentence or a few, with every premise. */
  readonly message: string;
  /** The guilty squares: none for `colours`, `theorem` and `search`. */
  readonly squares: readonly Square[];
  /** The premises of the message, as data, where it has more than `squares` and `steps`. */
  readonly facts?: readonly Premise[];
  /** For `forced`: the deductions that lead to the contradiction, in order. */
  readonly steps?: readonly ForcedStep[];
}

/** How good a path is under `fewest`, `most` or `longest`. */
export interface Score {
  /** How many it has of what was asked for: under `longest`, moves. */
  readonly value: number;
  /** False if a limit came before it was proved best. */
  readonly optimal: boolean;
  /** No path has a better value than this. */
  readonly bound: number;
}

export interface Solved extends Partial<Score> {
  readonly status: "solved";
  /** Every square once, or under `longest` at most once, the start first. A closed tour does not repeat it. */
  readonly path: Square[];
}

/** A solution in four bytes a square. */
export interface SolvedPacked extends Partial<Score> {
  readonly status: "solved";
  /** The path, each square as `row * cols + col`. */
  readonly cells: Uint32Array;
}

/** Undefined unless a best path was asked for. */
export function scoreOf({ value, optimal = false, bound }: Partial<Score>): Score | undefined {
  return value === undefined || bound === undefined ? undefined : { value, optimal, bound };
}

export interface Unsolvable {
  readonly status: "unsolvable";
  readonly reason: Reason;
}

export type Verdict = Solved | Unsolvable | Unknown;

/** A finished search. Giving up is not among its values: that unwinds as a GaveUpError. */
export type Decision = SolvedPacked | Unsolvable;

export function unsolvable(
  kind: ReasonKind,
  message: string,
  squares: readonly Square[] = [],
  facts?: readonly Premise[],
): Unsolvable {
  return { status: "unsolvable", reason: facts ? { kind, message, squares, facts } : { kind, message, squares } };
}

/** A route. Unless it is `optimal`, a limit came first, and the fewest moves may be as few as `atLeast`. */
export type RouteSolved = {
  readonly status: "solved";
  readonly moves: number;
  /** Every square landed on, the knight's first. */
  readonly path: Square[];
} & ({ readonly optimal: true } | { readonly optimal: false; readonly atLeast: number });
