// A pupil's work on a set, and the link that carries it. Links that have been sent must read for ever: never change a
// version, add another.
import type { Size } from "../board/square.js";
import { standing, type Turn, turnName } from "../puzzle/turn.js";

/** Browsers and Node both have it, though it is no part of the language. */
declare const URLSearchParams: new (init: string | string[][]) => Iterable<[string, string]>;

/** The squares landed on, as in `b3.d4`, or a grid's numbers, as in `b3=2.d4=3`; `no`, for "it cannot be done"; or nothing. */
export type Answer = string;

export const IMPOSSIBLE: Answer = "no";
export const VERSION = "1";

/** Each list has an entry for each puzzle. */
export interface HandIn {
  readonly name: string;
  readonly ids: readonly string[];
  readonly moves: readonly Answer[];
  /** A line that was played and then taken back. */
  readonly tried?: readonly Answer[];
  readonly hints?: readonly number[];
  /** The set's. */
  readonly title?: string;
  /** When it was made, in seconds since 1970. */
  readonly time?: number;
}

export const answerOf = (played: readonly Turn[], size: Size): Answer =>
  standing(played)
    .map((turn) => turnName(turn, size))
    .join(".");

/** A link's fragment. One that has a version ends with its time, so that a reader can tell if it was cut short. */
export function handInLink({ name, ids, moves, tried, hints, title, time }: HandIn): string {
  const fields = [
    time !== undefined && `v=${VERSION}`,
    new URLSearchParams([["name", name]]),
    `moves=${moves}`,
    tried?.some(Boolean) && `tried=${tried}`,
    hints?.some(Boolean) && `hints=${hints}`,
    title && new URLSearchParams([["title", title]]),
    time !== undefined && `time=${String(time).padStart(10, "0")}`,
  ];
  return `#/hand-in/${ids}?${fields.filter(Boolean).join("&")}`;
}

export const fieldsOf = (query: string): Map<string, string> => new Map(new URLSearchParams(query));

/** Two keyboards may spell one name with different characters. */
export const pupilKey = (name: string): string => name.normalize().replace(/\s+/g, " ");

/** Of hand-ins with the same key, only one counts. */
export const handInKey = ({ ids, name }: HandIn): string => `${ids} ${pupilKey(name)}`;

/** The last of each pupil's hand-ins for each set: by their times where both have one, and otherwise by their order. */
export function latestOf(handIns: readonly HandIn[]): HandIn[] {
  const latest = new Map<string, HandIn>();
  for (const handIn of handIns) {
    const key = handInKey(handIn);
    if ((handIn.time ?? Infinity) < (latest.get(key)?.time ?? 0)) continue;
    latest.delete(key);
    latest.set(key, handIn);
  }
  return [...latest.values()];
}
