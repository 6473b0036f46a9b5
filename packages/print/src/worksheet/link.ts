// The QR code that opens a sheet's puzzles in the browser app.

import { InputError, puzzleId } from "@knight/core";
import { paperWords } from "@knight/core/internal";
import { encode } from "uqr";
import { type Box, type Document, INK } from "../document.js";
import type { Exercise } from "./exercise.js";

/** In points. A phone reads modules of 0.4 mm from an office printer. */
const MODULE = 1.2;
const LEAST_SIDE = 60;
/** In bytes: a code 35 mm wide holds some 25 puzzles, and one of 50 mm is the most that a page can spare. */
const MOST_FOR_SET = 580;
const MOST_FOR_PAGE = 1200;

export interface Link {
  /** The side of the largest code that a page may get. */
  readonly side: number;
  readonly addressOf: (page: readonly Exercise[]) => string;
}

/**
 * To the whole set if its code can be scanned, and otherwise to the puzzles of a page, which has `perPage` at most.
 * The `fields`, such as its title, go with them where there is room.
 */
export function planLink(
  app: string,
  fields: Readonly<Record<string, string | undefined>>,
  exercises: readonly Exercise[],
  perPage: number,
): Link {
  const ids = exercises.map(({ board }) => puzzleId(board));
  // A PDF's link holds only ASCII.
  const site = new URL(app.split("#")[0]).href;
  const bare = (some: readonly string[]): string => `${site}#/play/${some.join(",")}`;
  const given = Object.entries(fields).flatMap(([name, value]): [string, string][] => (value ? [[name, value]] : []));
  const query = given.length > 0 ? `?${new URLSearchParams(given)}` : "";
  const plan = (most: number, longest: string, idsOf: (page: readonly Exercise[]) => readonly string[]): Link => {
    const tail = longest.length + query.length <= most ? query : "";
    const side = Math.max(LEAST_SIDE, modulesOf(longest + tail).length * MODULE);
    return { side, addressOf: (page) => bare(idsOf(page)) + tail };
  };
  if (bare(ids).length <= MOST_FOR_SET) return plan(MOST_FOR_SET, bare(ids), () => ids);

  const longest = bare(ids.toSorted((a, b) => b.length - a.length).slice(0, perPage));
  if (longest.length > MOST_FOR_PAGE) {
    throw new InputError("too-large", (spoken) => paperWords(spoken).longLink(), { field: "link" });
  }
  return plan(MOST_FOR_PAGE, longest, (page) => page.map(({ number }) => ids[number - 1]));
}

/** On a screen, the code is a link too. The paper around it is its quiet zone. */
export function placeCode(document: Document, address: string, { x, y, width }: Box): void {
  const modules = modulesOf(address);
  const side = width / modules.length;
  for (const [row, line] of modules.entries()) {
    for (const [col, isDark] of line.entries()) if (isDark) document.rect(x + col * side, y + row * side, side, side);
  }
  document.fill(INK).link(x, y, width, width, address);
}

const modulesOf = (address: string): boolean[][] => encode(address, { border: 0 }).data;
