import { boardFromId } from "../puzzle/id.js";
import { plainTitle } from "./heading/title.js";
import { boardReading, type Context, type Reading } from "./reading.js";

/** A line of nothing but ids. */
const LIST = /^[ \t"'`]{0,80}(?=pz\d+_)(?:pz\d+_[^\s"'`,;]*(?![^\s"'`,;])[ \t"'`,;]*){1,10000}$/gim;
/** A link to the browser app. */
const LINK = /^[ \t"'`<]{0,80}\S{0,2000}?#\/[a-z]+\/(pz\d+_[^\s"'`>?]*)\S*[ \t]*$/gim;
/** The puzzle that a link is open at, which is the one meant where only one is wanted. */
const OPEN_AT = /[?&]at=(\d+)/;
const BETWEEN = /%2C|[\s"'`,;]/i;

/** The puzzles of each line that is a list of ids, or a link to one. */
export function readIds(text: string, context: Context): Reading[] {
  if (!/pz\d/i.test(text)) return [];
  const lines = [...text.matchAll(LIST), ...text.matchAll(LINK)].toSorted((a, b) => a.index - b.index);
  return lines.flatMap(({ 0: line, 1: list = line, index }) => {
    const end = index + line.length;
    const ids = list.split(BETWEEN).filter((id) => id !== "");
    const open = context.most < Infinity ? ids[Number(OPEN_AT.exec(line)?.[1]) - 1] : undefined;
    return (open ? [open] : ids).map((id, place): Reading => {
      const board = boardFromId(id);
      const { clues: grid, rules } = board;
      if (board.mask || grid) context.claim(board);
      const read = { ...boardReading("id", board, { at: index, end }, context), id, at: place === 0 ? index : end };
      return grid ? { ...read, board: undefined, grid, rules } : read;
    });
  });
}

const PAGE = /<meta name="puzzles" content="([^"]*)"[^>]*>\s*<title>([^<]*)/;
/** What a page is called if its set has no title. */
const UNTITLED_PAGE = "Knight puzzles";

/** The set of a page that plays one. */
export function readPage(context: Context): Reading[] {
  const { original } = context.source;
  const [, ids, title] = (/^\s*<!doctype html>/i.test(original.slice(0, 100)) && PAGE.exec(original)) || [];
  if (!ids) return [];
  const setTitle = plainTitle(title.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code))));
  return readIds(ids, context).map((reading) => (setTitle === UNTITLED_PAGE ? reading : { ...reading, setTitle }));
}
