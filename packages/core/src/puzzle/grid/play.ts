// Filling in a grid by hand. Nothing here searches, or needs the move graph.
import { InputError } from "../../base/errors.js";
import { unexpected } from "../../base/expect.js";
import { expectLanguage } from "../../base/languages.js";
import type { Board } from "../../board/board.js";
import { isMove, type Movement, movesFrom, poseMovement } from "../../board/movement.js";
import { expectSquare, type Square, squareName } from "../../board/square.js";
import type { Ruled } from "../../rules/held.js";
import { refuseOtherRules } from "../../rules/refuse.js";
import { gridWords } from "../../words/language.js";
import type { MoveFault, MoveOptions, Rulebook } from "../kind.js";
import type { Turn } from "../turn.js";
import { GRID_RULES } from "./rules.js";

/** A grid, and what has been written on it. A number may be written wherever it joins those next to it. */
export class Page {
  readonly numbers: (number | null)[][];
  /** The number of squares. */
  readonly last: number;
  readonly places = new Map<number, Square>();
  private readonly movement: Movement;

  /** Throws InputError if a turn that has been played is illegal. */
  constructor(
    private readonly board: Ruled<Board>,
    private readonly options: MoveOptions,
  ) {
    const { played = [], lang } = options;
    expectLanguage(lang);
    refuseOtherRules(board.rules ?? {}, GRID_RULES, "A fill-in puzzle");
    this.movement = poseMovement(board, board.rules ?? {});
    this.numbers = (board.clues ?? []).map((line) => [...line]);
    this.last = this.numbers.flat().filter((number) => number !== null).length;
    for (const [row, line] of this.numbers.entries()) {
      for (const [col, number] of line.entries()) if (number) this.places.set(number, [row, col]);
    }
    if (!Array.isArray(played)) throw unexpected("played", "a list of squares with their numbers", played);
    for (const turn of played) this.play(turn);
  }

  /** The number after or before, or 0 beyond the ends of an open tour. */
  beside(number: number, step: number): number {
    const next = number + step;
    if (next >= 1 && next <= this.last) return next;
    return this.board.rules?.closed ? (next < 1 ? this.last : 1) : 0;
  }

  isMissing(number: number): boolean {
    return number >= 1 && number <= this.last && !this.places.has(number);
  }

  /** Where a missing number may go. None if neither of those next to it is known. */
  squaresFor(number: number): Square[] {
    const known = this.places.get(this.beside(number, -1)) ?? this.places.get(this.beside(number, 1));
    const near = known ? movesFrom(this.movement, this.board, known) : [];
    return near.filter(([row, col]) => this.numbers[row][col] === 0 && !this.unjoined(number, [row, col]));
  }

  /** The number next to this one that is known, and not a move from the square. */
  unjoined(number: number, square: Square): number | undefined {
    return [this.beside(number, -1), this.beside(number, 1)].find((other) => {
      const place = this.places.get(other);
      return place && !isMove(this.movement, this.board, square, place);
    });
  }

  faultOf(turn: Turn): MoveFault | null {
    const { board, options, last, places } = this;
    const at = expectSquare("square", Array.isArray(turn) ? turn.slice(0, 2) : turn, board);
    const [row, col, number = -1] = turn;
    const borne = this.numbers[row][col];
    const say = gridWords(options);
    const name = (square: Square = at): string => squareName(square, board, options.notation);
    const square = name();
    const fault = (kind: MoveFault["kind"], message: string, by?: Square): MoveFault => {
      return { kind, squares: by ? [at, by] : [at], message };
    };
    if (borne === null) return fault("hole", say.hole({ square }));
    if (number === 0 && borne === 0) return fault("blank", say.blank({ square }));
    if (number === 0) return board.clues?.[row][col] ? fault("given", say.given({ number: borne, square })) : null;
    if (borne > 0) return fault("taken", say.taken({ number: borne, square }));
    const place = places.get(number);
    if (place) return fault("taken", say.taken({ number, square: name(place) }), place);
    if (!Number.isInteger(number) || !this.isMissing(number)) {
      return fault("no-such-number", say.noSuchNumber({ square, last }));
    }
    const other = this.unjoined(number, at);
    if (!other) return null;
    return fault("not-a-move", say.notAMove({ number, other, square: name(places.get(other)) }), places.get(other));
  }

  private play(turn: Turn): void {
    const fault = this.faultOf(turn);
    if (fault) throw new InputError("invalid", fault.message, { field: "played" });
    const [row, col, number = 0] = turn;
    this.places.delete(this.numbers[row][col] ?? 0);
    if (number > 0) this.places.set(number, [row, col]);
    this.numbers[row][col] = number;
  }
}

export const gridRulebook: Rulebook = {
  wantsFewest: false,
  after(board, played) {
    const page = new Page(board, { played });
    const { numbers, places, last } = page;
    const all = Array.from({ length: last }, (_, at) => at + 1);
    const path = all.map((number) => places.get(number)).filter((square) => square !== undefined);
    const game = {
      path: [],
      moves: [],
      barred: [],
      numbers,
      left: numbers.flat().filter((number) => number === 0).length,
    };
    // The clues themselves may not join up.
    const isTour = path.length === last && path.every((square, at) => !page.unjoined(at + 1, square));
    if (isTour) return { ...game, path, status: "solved" };
    const canGoOn = all.some((number) => page.isMissing(number) && page.squaresFor(number).length > 0);
    return { ...game, status: canGoOn ? "playing" : "stuck" };
  },
  faultOf: (board, turn, options) => new Page(board, options).faultOf(turn),
};
