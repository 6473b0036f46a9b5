import type { InputError } from "../base/errors.js";
import { asBoard, type Board, type BoardSpec, hasClueFrom, pawnsOf } from "../board/board.js";
import { writeDiagram } from "../board/diagram.js";
import { isRouteSpec } from "../board/route-parts.js";
import { CHESSBOARD, type Square, sizeName } from "../board/square.js";
import { withHeldRules } from "../rules/held.js";
import { RULE_NAMES } from "../rules/names.js";
import { refuseRules } from "../rules/refuse.js";
import { type Wording, writingWords } from "../words/language.js";
import { cannotWrite } from "./cannot-write.js";
import { plainTitle } from "./heading/title.js";
import { parseBoard } from "./parse.js";
import { PUZZLES_MARK } from "./python/harness.js";
import SUITE from "./python/suite.py.joined.js";
import { twinOf } from "./python/twin.js";
import { pythonSet, pythonTuple } from "./write.js";

/** A puzzle with its answer, as `generate` returns it. */
export interface AnsweredPuzzle {
  readonly board: string | Board | BoardSpec;
  /** Null if there is none. */
  readonly solution: readonly Square[] | null;
  /** A route puzzle is refused, and so is a grid. */
  readonly kind?: "route" | "grid";
}

export interface UnittestOptions {
  readonly title?: string;
}

/** Writes a Python unittest file for the `valid_moves` and `solveable` of a module named hw5. */
export function writeUnittest(puzzles: Iterable<AnsweredPuzzle>, options: UnittestOptions = {}): string {
  const title = plainTitle(options.title ?? "");
  const tests = Array.from(puzzles, puzzleTest).join("");
  const heading = title ? `    # Title: ${title}\n` : "";
  return SUITE.replace(`${PUZZLES_MARK}\n`, (mark) => mark + heading + tests);
}

function puzzleTest({ board: given, solution, kind }: AnsweredPuzzle, index: number): string {
  const name: Wording = (spoken) => writingWords(spoken).puzzle({ number: index + 1 });
  const read = typeof given === "string" ? parseBoard(given, { kind: kind === "route" ? kind : undefined }) : given;
  if (hasClueFrom(read, 2) || isRouteSpec(read)) throw notHomework(name, isRouteSpec(read) ? "route" : "grid");
  const board = asBoard(read);
  refuseRules(withHeldRules(board, {}), RULE_NAMES, "The homework is about the knight");
  const knight = knightOf(board, name);
  const twin = oneLineDiagram(twinOf(board, knight, solution));
  return `
    def test_puzzle_${index + 1}(self) -> None:
        k_idx = ${pythonTuple(knight)}
        p_idxs = ${pythonSet(pawnsOf(board))}
        self.check_puzzle(k_idx, p_idxs, ${solution === null ? "False" : "True"}, twin="${twin}")
`;
}

/** A board as `drawn`, in traps.py, reads it. */
export function oneLineDiagram(board: Board): string {
  return writeDiagram(board).replace(/-*\n/g, "/").replace(/\/+$/, "");
}

/** Refuses a board that the homework's functions cannot take. */
export function knightOf(board: Board, name: Wording): Square {
  const fits = board.rows <= CHESSBOARD.rows && board.cols <= CHESSBOARD.cols;
  if (board.knight && fits) return board.knight;
  throw notHomework(name, fits ? "knight" : "size", sizeName(board));
}

function notHomework(name: Wording, cause: "route" | "grid" | "knight" | "size", size = ""): InputError {
  return cannotWrite((say, spoken) => say.notHomework({ name: name(spoken), cause, size }));
}
