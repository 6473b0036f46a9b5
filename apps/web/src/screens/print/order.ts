// What a query asks to have printed. Both readers throw InputError.

import { DIFFICULTIES, type GenerateOptions, InputError, PUZZLE_KINDS, parseLeaper, parseSize } from "@knight/core";
import { fewestPawns, paperWords, unexpected } from "@knight/core/internal";
import { isOn, oneOf, wholeNumber } from "../../links/values.js";
import { appAddress, type Query } from "../../platform/place.js";
import type { SheetOrder } from "../../worker/sheets.js";

export const USUAL = { count: "6", size: "8x8" };
const LEVELS = [...DIFFICULTIES, "rising"] as const;

const MOST_PUZZLES = 1000;

/** Tough puzzles can be smaller, but the search for a hard one then often gives up. */
const LEAST_USUAL_PAWNS = { any: 6, tough: 12 };

/** A range as long as the usual sheet, of which every puzzle can have the level that is asked for. */
export function usualPawns({ kind, level, tough }: Query): string {
  if (kind === "route") return "3-5";
  const difficulty = DIFFICULTIES.find((each) => each === level);
  const fewest = Math.max(LEAST_USUAL_PAWNS[tough ? "tough" : "any"], difficulty ? fewestPawns(difficulty) : 0);
  return `${fewest}-${fewest + Number(USUAL.count) - 1}`;
}

function pawnsAsked(text: string): GenerateOptions["pawns"] {
  const [, from, to] = /^(\d{1,9})(?: *[-–] *(\d{1,9}))?$/.exec(text) ?? [];
  if (from) return to ? [Number(from), Number(to)] : Number(from);
  throw unexpected("pawns", (spoken) => paperWords(spoken).range(), text);
}

export function puzzlesAsked(query: Query): GenerateOptions {
  const kind = oneOf("kind", query.kind, PUZZLE_KINDS);
  const count = wholeNumber("count", query.count || USUAL.count) ?? 0;
  if (count > MOST_PUZZLES) {
    throw new InputError("too-large", (spoken) => paperWords(spoken).manyPuzzles({ most: MOST_PUZZLES, count }));
  }
  return {
    kind,
    count,
    seed: query.seed,
    size: parseSize(query.size || USUAL.size),
    pawns: kind === "grid" && !query.pawns ? undefined : pawnsAsked(query.pawns || usualPawns(query)),
    difficulty: oneOf("level", query.level, LEVELS),
    tough: isOn("tough", query.tough),
    blocked: wholeNumber("blocked", query.blocked),
    guards: wholeNumber("guards", query.guards),
    safe: isOn("safe", query.safe),
    leaper: query.leaper ? parseLeaper(query.leaper) : undefined,
    closed: isOn("closed", query.closed),
  };
}

export function sheetAsked(query: Query): SheetOrder["options"] {
  const key = oneOf("key", query.key, ["none", "only"]);
  return {
    title: query.title,
    instructions: query.instructions,
    paper: oneOf("paper", query.paper, ["a4", "letter"]),
    perPage: wholeNumber("perPage", query.perPage),
    notation: oneOf("notation", query.notation, ["algebraic", "tuple"]),
    key: key === "none" ? false : key,
    example: isOn("example", query.example),
    monochrome: isOn("monochrome", query.monochrome),
    link: isOn("link", query.link) && appAddress(),
  };
}
