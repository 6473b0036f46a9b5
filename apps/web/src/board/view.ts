import type { Move, Notation, Size, Square, Wrap } from "@knight/core";
import type { Scene } from "@knight/editor";

/** All that a board shows. It knows no rule: legal moves, hints and faults arrive as marks. */
export interface View {
  readonly size: Size;
  readonly scene: Scene;
  /** A square's name and contents, for a screen reader. */
  describe(square: Square): string;
  readonly notation?: Notation;
  /** The square of a move that has just been refused. */
  readonly refused?: Square;
  /** Each is drawn as an L, to show how the knight moves. */
  readonly leaps?: readonly Move[];
  /** A grid to fill in is ruled paper, with large numbers. */
  readonly isGrid?: boolean;
  /** Present for a tour, which gets pale squares and a line in two colours. */
  readonly tour?: {
    readonly wrap?: Wrap;
    readonly isClosed?: boolean;
    /** The length of the whole tour, of which the scene may show the start. */
    readonly length: number;
    /** Whether to draw the line move by move when it first comes. */
    readonly unfolds?: boolean;
    /** All but the first. They are still spoken. */
    readonly hidesNumbers?: boolean;
  };
}

const stillness = matchMedia("(prefers-reduced-motion)");

export const unfolds = ({ tour }: View): boolean => Boolean(tour?.unfolds) && !stillness.matches;

/** How long a tour takes to unfold. */
export const UNFOLD_MS = 2800;
