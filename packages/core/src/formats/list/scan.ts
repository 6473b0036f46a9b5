import { pieceName } from "../marks.js";
import type { Context } from "../reading.js";
import { foundAt, matchAt } from "../source.js";
import { fileIndex, inStepOrder, type Spot } from "./listing.js";

const NUMBER = String.raw`([-+]?\d{1,15}(?:\.\d{1,15})?)`;
export const TUPLE = String.raw`[(\[]\s{0,40}${NUMBER}(?:\s{0,40}[,;]\s{0,40}| {1,9})${NUMBER}\s{0,40},?\s{0,40}[)\]]`;
const PAIR = new RegExp(String.raw`${TUPLE}|(\d{1,9}) ?, ?(\d{1,9})(?![\d.])`, "y");
/** A piece, a capture sign, a file and a rank. A capital is a piece only before a small letter; S and C are knights abroad. */
const NAME =
  /(?:[wb](?=[KQRBNP][a-z]))?(?:([KQRBNPSC](?=[a-z])|[♔-♟]) ?)?((?<=\d)x(?=[a-z]\d)|(?<=[NSC♘♞])x(?=[a-z]))?([a-zA-Z]{1,6})(\d{1,9})(?![\d_])/y;
const OPENER = /(?:(?:frozen)?set|list|tuple)?\(|[[{]/y;
/** Signs, move numbers, null moves and linking words. */
const FILLER =
  /(?:Z0|and|then|to|x|[Ss]tep|[Mm]ove)\b|[ \t,;>"'&+*!?/|]+|-(?!\d+,)|=>|\.+|\d{1,9}(?:[.):]+(?!\d)|(?=[ \t,;]+[(a-zA-Z♘♞]))|\\$/my;

export interface SquareList {
  readonly spots: Spot[];
  readonly end: number;
}

/**
 * Reads squares from an offset: to the closing bracket if the list opens with one, and otherwise up to the first thing
 * that is no part of a list. `wide` allows files of more than two letters, which would otherwise be words.
 */
export function scanSquares(
  text: string,
  from: number,
  wide: boolean,
  { source }: Context,
  isOneLine = false,
): SquareList {
  const spots: Spot[] = [];
  const open: number[] = [];
  let at = from;
  let end = from;
  let step: number | undefined;
  const add = (spot: Spot): void => {
    spots.push(step === undefined ? spot : { ...spot, step });
    step = undefined;
  };
  while (at < text.length) {
    const pair = matchAt(PAIR, text, at);
    const name = pair ? null : matchAt(NAME, text, at);
    if (pair) {
      add({ at, row: Number(pair[1] ?? pair[3]), col: Number(pair[2] ?? pair[4]) });
      end = at += pair[0].length;
    } else if (name && name[0] !== "Z0" && (wide || name[3].length <= 2)) {
      add({
        at,
        rank: Number(name[4]),
        col: fileIndex(name[3]),
        piece: pieceName((name[1] ?? "").replace(/[SC]/, "N")),
      });
      end = at += name[0].length;
    } else if (open.length > 0 && ")]}".includes(text[at])) {
      open.pop();
      end = ++at;
      if (open.length === 0) break;
    } else {
      if (isOneLine && text[at] === "\n" && open.length === 0) break;
      const opener = spots.length === 0 || open.length > 0 ? matchAt(OPENER, text, at) : null;
      // A bracket before a number begins a square, and this one did not match.
      if (opener && matchAt(/[([]\s{0,40}-?\d+ ?,/y, text, at)) break;
      if (opener && open.push(at) > 8) break;
      const filler = text[at] === "\n" ? "\n" : (opener ?? matchAt(FILLER, text, at))?.[0];
      // In a list that has no numbers, a bare one is a mistyped square.
      if (!filler || (/^\d+$/.test(filler) && spots.length > 1 && (spots[0].step ?? spots[1].step) === undefined))
        break;
      if (/^\d/.test(filler)) step = Number.parseInt(filler, 10);
      at += filler.length;
    }
  }
  if (open.length > 0) {
    const expected = `expected a square such as (3, 3) or d5, or the end of the list from ${source.where(open[0])}`;
    throw source.fault("syntax", at, `${expected}, but got ${foundAt(text, at)}.`);
  }
  return { spots: inStepOrder(spots), end };
}

/** Refuses what follows a list on its line, unless that is punctuation or what `allowed` matches. */
export function expectListEnd(text: string, end: number, allowed: RegExp, { source }: Context): void {
  const at = end + (matchAt(/(?:[ \t,;.)\]}"'*+!|]|and\b|with\b){0,200}/y, text, end)?.[0].length ?? 0);
  if (at === text.length || text[at] === "\n" || matchAt(allowed, text, at)) return;
  const next = at + (matchAt(/[-> ]*/y, text, at)?.[0].length ?? 0);
  throw source.fault("syntax", next, `expected a square such as (3, 3) or d5, but got ${foundAt(text, next)}.`);
}
