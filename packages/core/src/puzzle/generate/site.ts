import type { Budget } from "../../base/budget.js";
import type { Random } from "../../base/random.js";
import { PosaWalk } from "../posa-walk.js";
import { Position } from "../position.js";
import type { Request } from "./request.js";

/** The board on which a stretch's puzzles are built. Whoever adds to `position` or `walk` empties it again. */
export class Site {
  readonly request: Request;
  readonly budget: Budget;
  readonly position: Position;
  readonly walk: PosaWalk;
  /** By spot, 1 where the knight may stand. */
  readonly onBoard: Uint8Array;
  /** By spot, 1 where a pawn may stand. */
  readonly takesPawn: Uint8Array;

  constructor(request: Request, budget: Budget) {
    const { size, bareRows } = request;
    this.request = request;
    this.budget = budget;
    this.position = new Position(size);
    this.walk = new PosaWalk(this.position);
    this.onBoard = new Uint8Array(this.position.spots);
    this.takesPawn = new Uint8Array(this.position.spots);
    for (let row = 0; row < size.rows; row++) {
      const first = this.position.spotAt(row, 0);
      this.onBoard.fill(1, first, first + size.cols);
      if (row >= bareRows && row < size.rows - bareRows) this.takesPawn.fill(1, first, first + size.cols);
    }
  }

  randomPawnSpot(random: Random): number {
    const { size, bareRows } = this.request;
    return this.position.spotAt(bareRows + random.below(size.rows - 2 * bareRows), random.below(size.cols));
  }

  /** Tells when `steps` more have been spent. Effort is counted in steps, so a run ends alike on every machine. */
  allow(steps: number): () => boolean {
    const end = this.budget.steps + steps;
    return () => this.budget.steps > end;
  }
}
