// Replays answers to one puzzle. A class makes few different moves, so each position is searched once.
import { Budget } from "../base/budget.js";
import { InputError } from "../base/errors.js";
import { lastSound } from "../base/halving.js";
import { withinSteps } from "../base/stint.js";
import type { Board } from "../board/board.js";
import { parseTurn } from "../formats/list/turn-text.js";
import { rulebookOf } from "../puzzle/game.js";
import type { Game } from "../puzzle/kind.js";
import { solverOf } from "../puzzle/solvers.js";
import { standing, type Turn } from "../puzzle/turn.js";
import { type Answer, IMPOSSIBLE } from "./hand-in.js";

/**
 * `too long`: a whole route, with more moves than it needs. `wrong claim`: "it cannot be done", though it can.
 * `unknown`: legal, but the search that would judge it gave up.
 */
export type Outcome = "solved" | "too long" | "unfinished" | "illegal" | "wrong claim" | "not tried" | "unknown";

/** The first move after which the puzzle could not be solved, or a route not in the fewest moves. */
export interface LosingMove {
  /** The turns before it. */
  readonly played: readonly Turn[];
  readonly square: Turn;
  readonly better: Turn;
}

export interface Marked {
  readonly outcome: Outcome;
  readonly losingMove?: LosingMove;
}

/** The fewest turns that finish the puzzle: null if none do, and undefined if the search gave up. */
type Finish = readonly Turn[] | null | undefined;

/** For all of one puzzle's searches: some seconds. So a puzzle that is too hard holds up no other. */
const MOST_STEPS = 100_000_000;

export class Marker {
  private readonly budget = new Budget();
  private readonly marked = new Map<Answer, Marked>();
  private readonly finishes = new Map<string, Finish>();

  constructor(private readonly board: Board) {}

  mark(answer: Answer): Marked {
    const marked = this.marked.get(answer) ?? this.judge(answer);
    this.marked.set(answer, marked);
    return marked;
  }

  private judge(answer: Answer): Marked {
    if (answer === "") return { outcome: "not tried" };
    if (answer === IMPOSSIBLE) return { outcome: this.byFewest(Infinity, "wrong claim") };
    const replayed = this.replay(answer);
    if (!replayed) return { outcome: "illegal" };
    const { status, played } = replayed;
    if (status !== "solved") return { outcome: "unfinished", losingMove: this.losingMove(played) };
    const outcome = rulebookOf(this.board).wantsFewest ? this.byFewest(played.length, "too long") : "solved";
    return outcome === "too long" ? { outcome, losingMove: this.losingMove(played) } : { outcome };
  }

  private byFewest(moves: number, otherwise: Outcome): Outcome {
    const best = this.finishAfter([]);
    if (best === undefined) return "unknown";
    return (best?.length ?? Infinity) === moves ? "solved" : otherwise;
  }

  /** Null if a turn is illegal. */
  private replay(answer: Answer): { status: Game["status"]; played: readonly Turn[] } | null {
    const { board } = this;
    try {
      const turns = answer.split(".").map((name) => parseTurn(name, board));
      const { status, path, numbers } = rulebookOf(board).after(board, turns);
      // A knight's moves may have been written from its own square.
      return { status, played: numbers ? standing(turns) : path.slice(1) };
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }

  private losingMove(played: readonly Turn[]): LosingMove | undefined {
    const best = this.finishAfter([]);
    const onCourse = (turns: number): readonly Turn[] | null => {
      const rest = this.finishAfter(played.slice(0, turns));
      return rest && turns + rest.length === best?.length ? rest : null;
    };
    if (!best || onCourse(played.length)) return undefined;
    const [sound, rest] = lastSound(played.length, best, onCourse);
    const square = played[sound];
    // The next move or, in a grid, the place of the same number.
    const better = rest.find((turn) => turn[2] === square[2]);
    const gaveUp = this.finishAfter(played.slice(0, sound + 1)) === undefined;
    return better && !gaveUp ? { played: played.slice(0, sound), square, better } : undefined;
  }

  private finishAfter(played: readonly Turn[]): Finish {
    const { board, budget, finishes } = this;
    const key = played.join(" ");
    if (!finishes.has(key)) {
      const steps = MOST_STEPS - budget.steps;
      finishes.set(
        key,
        withinSteps(budget, steps, (stint) => solverOf(board).finish(board, played, stint)),
      );
    }
    return finishes.get(key);
  }
}
