// The lines that say what a grid or a list cannot: "Rules (v1): …", "Set (v1): …" and "Board id: …".

import type { Board } from "../../board/board.js";
import { pathOfGrid, readNumbering } from "../../board/grid.js";
import { sameSize } from "../../board/square.js";
import { boardFromId } from "../../puzzle/id.js";
import type { Reading } from "../reading.js";
import { quoted, type Source } from "../source.js";
import { placeRules, rulesFrom, VERSION, type WrittenRules } from "./rule-text.js";
import { labelledTitle, plainTitle } from "./title.js";

const LINE = /^[ \t#"[]{0,8}(?:(rules|set) \(v(\d+)\):|rules ?:|board ?id[: "]{1,3}(pz\d+_\w+))(.*)$/gim;

export interface SavedLine {
  readonly at: number;
  readonly end: number;
  readonly rules?: WrittenRules;
  readonly isVersioned: boolean;
  readonly isSet?: boolean;
  readonly board?: Board;
}

/** A `Rules:` line with no version counts only if it lists nothing but rules: it may be a sentence. */
export function savedLinesOf(source: Source): SavedLine[] {
  return Array.from(source.text.matchAll(LINE)).flatMap(
    ({ 0: line, 1: label, 2: version, 3: id, 4: rest, index: at }): SavedLine[] => {
      const span = { at, end: at + line.length, isVersioned: Boolean(version) };
      if (id) return [{ ...span, board: boardFromId(id) }];
      if (version && Number(version) !== VERSION) throw source.fault("syntax", at, (say) => say.later());
      if (label?.toLowerCase() === "set") return [{ ...span, isSet: true }];
      const rules = rulesFrom(rest.replace(/(?<![",;\s])[",;\s]+$/, "").trim());
      if (typeof rules !== "string") return [{ ...span, rules }];
      if (version) throw source.expected(at, (say) => say.aRule(), quoted(rules));
      return [];
    },
  );
}

/** Gives each reading the lines above it or within it, and the last one any below. A set's title holds from there on. */
export function withSavedLines(readings: readonly Reading[], lines: readonly SavedLine[], source: Source): Reading[] {
  let next = 0;
  let setTitle: string | undefined;
  return readings.map((found, index) => {
    let reading = found;
    for (; next < lines.length && (lines[next].at < found.end || index === readings.length - 1); next++) {
      const { at, rules, board, isSet } = lines[next];
      if (rules && reading.rules) throw source.fault("conflict", at, (say) => say.ruledAlready({ isRoute: false }));
      if (rules) reading = { ...reading, rules: placeRules(rules, reading.size) };
      if (board) reading = onBoard(reading, board, at, source);
      if (isSet) setTitle = plainTitle(labelledTitle(source.originalLine(at), found));
    }
    return setTitle ? { ...reading, setTitle } : reading;
  });
}

function onBoard(reading: Reading, board: Board, at: number, source: Source): Reading {
  const { size, grid } = reading;
  const shown = grid ? readNumbering(grid).board : reading.board;
  if (!sameSize(size, board) || (shown && shown.mask?.join() !== board.mask?.join())) {
    throw source.fault("conflict", at, (say) => say.otherId());
  }
  // A puzzle's numbers are its solution, and no clues.
  return { ...reading, board, grid: board.knight && grid && pathOfGrid(grid) ? undefined : grid };
}
