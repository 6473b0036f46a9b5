import { Budget, type Limits } from "../base/budget.js";
import { expectOneOf } from "../base/expect.js";
import { expectLanguage } from "../base/languages.js";
import { asAnyBoard, type Board, createBoard, expectWithinLimit } from "../board/board.js";
import { type MoveRules, poseMovement } from "../board/movement.js";
import { CHESSBOARD, expectSize, type Size } from "../board/square.js";
import { withHeldRules } from "../rules/held.js";
import type { Spoken } from "../words/language.js";
import { MAX_INPUT_LENGTH } from "./decode.js";
import { placeRules, type WrittenRules } from "./heading/rule-text.js";
import { expectFewEntries, tooMany } from "./limits.js";
import { type Marks, OBSTACLE_MARKS, parseMarks } from "./marks.js";
import { hideHarness } from "./python/harness.js";
import { type Context, READ_FORMS, type ReadForm } from "./reading.js";
import { Source, wordingOf } from "./source.js";

/** `leaper` and `wrap` name the moves by which a reading is judged. At a limit, a reader throws GaveUpError. */
export interface ReadOptions extends Pick<MoveRules, "leaper" | "wrap">, Pick<Limits, "timeoutMs" | "signal">, Spoken {
  /** The input's form. Default: detected. */
  readonly from?: ReadForm;
  /** The size of a board that does not show its own. Default: 8x8, or for a list of moves the smallest that holds it. */
  readonly size?: Size;
  readonly marks?: Marks;
  /** In a `route` puzzle, `#` is a blocked square, and other chess pieces guard or block. */
  readonly kind?: "route";
  /** The board that a list of moves is for. It gives the list its size, and the knight's square if that is left out. */
  readonly board?: Board;
  /** Told, once each, of whatever was ignored or assumed, in the language of `lang`. */
  readonly onNote?: (note: string) => void;
}

/** More boards than a program prints on the way to one. */
const ENOUGH = 1000;

export function contextOf(
  text: string,
  options: ReadOptions,
  wanted: Context["wanted"] = "any",
  most = ENOUGH,
): Context {
  expectFewEntries(text);
  const { leaper, wrap, timeoutMs, signal } = withHeldRules(options.board, options);
  const budget = new Budget({ timeoutMs, signal });
  const lang = expectLanguage(options.lang);
  const noted = new Set<string>();
  const puzzle = options.board && asAnyBoard(options.board);
  const kind = options.kind === undefined ? puzzle?.kind : expectOneOf("kind", options.kind, ["route"]);
  let claimed = 0;
  const context: Context = {
    source: new Source(hideHarness(text)),
    from: options.from === undefined ? undefined : expectOneOf("from", options.from, READ_FORMS),
    size: options.size === undefined ? undefined : expectSize(options.size),
    marks: parseMarks(options.marks),
    piece: { leaper, wrap },
    movement: poseMovement(createBoard(), { leaper, wrap }),

    isRoute: false,
    puzzle,
    wanted,
    budget,
    most,
    read: [],
    claim: (size) => {
      expectWithinLimit(size, "shaped");
      claimed += size.rows * size.cols;
      budget.spend(100 + size.rows * size.cols);
      if (claimed > MAX_INPUT_LENGTH) throw tooMany("allSquares", MAX_INPUT_LENGTH);
    },
    note: (saying) => {
      const note = wordingOf(saying)({ lang });
      if (!noted.has(note)) options.onNote?.(note);
      noted.add(note);
    },
  };
  return kind === "route" ? forRoutes(context) : context;
}

export function forRoutes(context: Context): Context {
  return { ...context, isRoute: true, marks: new Map([...OBSTACLE_MARKS, ...context.marks]) };
}

/** Judges readings by the moves of the piece that the text names, unless the caller named another. */
export function underRules(context: Context, written: WrittenRules | undefined): Context {
  if (!written) return context;
  const own = placeRules({ leaper: written.leaper ?? null, wrap: written.wrap ?? null }, CHESSBOARD);
  const movement = poseMovement(createBoard(), withHeldRules({ rules: own }, context.piece));
  return { ...context, movement };
}
