import { InputError, shown } from "../base/errors.js";
import { unexpected } from "../base/expect.js";
import type { Square } from "./square.js";

/** So many squares along one line and so many across it, in any of the directions that this gives. */
export type Leap = readonly [number, number];

const NAMED_LEAPS = {
  knight: "1,2",
  camel: "1,3",
  giraffe: "1,4",
  zebra: "2,3",
  antelope: "3,4",
  wazir: "0,1",
  fers: "1,1",
  king: "0,1+1,1",
  fiveleaper: "0,5+3,4",
} as const;

export type LeaperName = keyof typeof NAMED_LEAPS;
/** A piece that jumps: a name, one leap such as `[1, 4]`, or several. */
export type Leaper = LeaperName | Leap | readonly Leap[];

export const LEAPER_NAMES: readonly LeaperName[] = Object.keys(NAMED_LEAPS).filter(isLeaperName);
const MAX_LEAPS = 8;
const MAX_LEAP_LENGTH = 1000;

/** A leaper, checked and worked out. */
export interface Piece {
  /** For messages: "giraffe", or "(1,6)-leaper". */
  readonly name: string;
  /** Each once, the shorter side first, in ascending order. */
  readonly leaps: readonly Leap[];
  /** Every direction of every leap as [rows down, columns right], in reading order. The last undoes the first. */
  readonly offsets: readonly Square[];
}

/** Reads a name, "1,4" or "0,3+2,2". */
export function parseLeaper(text: string): Leaper {
  const name = text.trim().toLowerCase();
  return isLeaperName(name) ? name : leapsIn(text);
}

export function pieceOf(leaper: Leaper): Piece {
  const given = typeof leaper === "string" ? parseLeaper(leaper) : leaper;
  const leaps = inOrder(expectLeaps(typeof given === "string" ? leapsIn(NAMED_LEAPS[given]) : given));
  if (leaps.length > MAX_LEAPS) throw tooLarge(`up to ${MAX_LEAPS} different leaps, not ${leaps.length}`);
  const name = LEAPER_NAMES.find((known) => NAMED_LEAPS[known] === leaps.join("+"));
  return {
    name: name ?? `${leaps.map((leap) => `(${leap})`).join("+")}-leaper`,
    leaps,
    offsets: inOrder(leaps.flatMap(directionsOf)),
  };
}

export const KNIGHT: Piece = pieceOf("knight");

function isLeaperName(text: string): text is LeaperName {
  return Object.hasOwn(NAMED_LEAPS, text);
}

function leapsIn(text: string): Leap[] {
  // In a query, the + between two leaps arrives as a space.
  return text.split(/\+|(?<=[\d)]) (?=[\d(])/).map((part): Leap => {
    const sides = /^\s*\(?\s*(\d+)\s*,\s*(\d+)\s*\)?\s*$/.exec(part);
    if (sides) return [Number(sides[1]), Number(sides[2])];
    throw unexpected("leaper", `one of ${LEAPER_NAMES.join(", ")}, or leaps such as 1,4 or 0,3+2,2`, text);
  });
}

function expectLeaps(leaper: unknown): Leap[] {
  if (!Array.isArray(leaper) || leaper.length === 0) {
    throw unexpected("leaper", "a name, a leap such as [1, 4], or a list of leaps", leaper);
  }
  const leaps: unknown[] = Array.isArray(leaper[0]) ? leaper : [leaper];
  return leaps.map((leap): Leap => {
    const invalid = (message: string): InputError => new InputError("invalid", message, { field: "leaper" });
    if (!Array.isArray(leap) || leap.length !== 2 || !leap.every((side) => Number.isInteger(side) && side >= 0)) {
      throw invalid(`A leap in \`leaper\` must be two whole numbers of at least 0, but got ${shown(leap)}.`);
    }
    const [short, long] = [Math.min(...leap) + 0, Math.max(...leap)];
    if (long === 0) throw invalid("`leaper` has a leap of 0,0, which goes nowhere.");
    if (long > MAX_LEAP_LENGTH) throw tooLarge(`leaps of up to ${MAX_LEAP_LENGTH} squares, not ${long}`);
    return [short, long];
  });
}

function tooLarge(limit: string): InputError {
  return new InputError("too-large", `\`leaper\` may have ${limit}.`, { field: "leaper" });
}

function directionsOf([short, long]: Leap): Square[] {
  const bothWays = (length: number): number[] => [0 - length, length];
  return bothWays(short).flatMap((a) =>
    bothWays(long).flatMap((b): Square[] => [
      [a, b],
      [b, a],
    ]),
  );
}

/** Sorted, and each once. */
function inOrder(pairs: readonly Leap[]): Leap[] {
  const distinct = new Map(pairs.map((pair) => [pair.join(), pair]));
  return [...distinct.values()].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}
