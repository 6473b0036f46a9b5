import { unexpected } from "../base/expect.js";
import { hasLetter } from "./source.js";

/** What a mark in a diagram or a grid stands for. `square` is another word for `pawn`, and `hole` for `empty`. */
export type MarkMeaning = "knight" | "pawn" | "square" | "empty" | "hole";

/** The meanings of unusual marks: `{ x: "pawn" }`, or as text, `"x=pawn,o=empty"`. */
export type Marks = string | Readonly<Record<string, MarkMeaning>>;

export type Meaning = "knight" | "pawn" | "empty" | "obstacle";

/** The marks that only a route puzzle has: a blocker, and the guards that cannot be taken for the knight. */
export const OBSTACLE_MARKS = Array.from("#qrb♛♜♝♕♖♗", (mark) => [mark, "obstacle"] as const);

const MEANINGS = new Map<unknown, Meaning>(
  Object.entries({ knight: "knight", pawn: "pawn", square: "pawn", empty: "empty", hole: "empty" } as const),
);

export function parseMarks(marks: Marks = {}): Map<string, Meaning> {
  const refusal = (): Error => unexpected("marks", "like x=pawn,o=empty, each being a knight, pawn or empty", marks);
  if (marks === null || (typeof marks !== "string" && typeof marks !== "object")) throw refusal();
  const pairsIn = (text: string): string[][] => text.split(/[,;\s]+/).map((pair) => pair.split(/[=:](?=\w*$)/));
  const pairs = typeof marks === "string" ? pairsIn(marks.trim()) : Object.entries(marks);
  const meanings = new Map<string, Meaning>();
  for (const [mark, word] of pairs) {
    const meaning = MEANINGS.get(typeof word === "string" && word.toLowerCase());
    if (mark === "" || meaning === undefined) throw refusal();
    meanings.set(mark, meaning);
  }
  return meanings;
}

/** What the `marks` option says of a mark, in either case. */
export function givenMeaning(mark: string, marks: ReadonlyMap<string, Meaning>): Meaning | undefined {
  if (marks.size === 0) return undefined;
  return marks.get(mark) ?? marks.get(mark.toLowerCase()) ?? marks.get(mark.toUpperCase());
}

/** What a mark means in a diagram, if there is no doubt about it. */
export function meaningOf(mark: string, marks: ReadonlyMap<string, Meaning>): Meaning | undefined {
  const given = givenMeaning(mark, marks);
  if (given) return given;
  if (/^(?:[kn♘♞]|[wb]n|n[ld]|kn?t|knight)$/i.test(mark)) return "knight";
  if (/^(?:[p♙♟]|[wb]p|p[ld]|pawn)$/i.test(mark)) return "pawn";
  return /^(?:[-._□▢◻⬜⭘]?|--|\.\.|__|empty|null|none|nan?)$/i.test(mark) ? "empty" : undefined;
}

/** The name of a chess piece, from its letter or its figurine. */
export function pieceName(symbol: string): string | undefined {
  const index = symbol.length === 1 ? "kqrbnp♔♕♖♗♘♙♚♛♜♝♞♟".indexOf(symbol.toLowerCase()) : -1;
  return ["king", "queen", "rook", "bishop", "knight", "pawn"][index % 6];
}

/** Whether a cell stands for one square, however long it is. */
export function isOneMark(cell: string, marks: ReadonlyMap<string, Meaning>): boolean {
  return cell.length < 2 || /^-?\d/.test(cell) || meaningOf(cell, marks) !== undefined;
}

/** Whether it has several different letters, and is neither a mark nor a run of marks with a slip or two in it. */
export function isWord(chunk: string, marks: ReadonlyMap<string, Meaning>): boolean {
  if (!/[^-.kp]/.test(chunk) || !hasLetter(chunk) || isOneMark(chunk, marks) || /^(?:[kqrbnp]{4,}|[ox]+)$/i.test(chunk))
    return false;
  const letters = [...chunk.slice(0, 100).toLowerCase()].filter(hasLetter);
  const strangers = letters.filter((letter) => !"knpx".includes(letter) && !givenMeaning(letter, marks));
  return (
    new Set(letters).size > 1 &&
    (strangers.length * 3 > chunk.length || /^[A-Z][a-z]/.test(chunk)) &&
    strangers.length > 0
  );
}
