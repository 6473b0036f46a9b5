import { messageIn } from "../base/complaints.js";
import { InputError } from "../base/errors.js";
import { createBoard } from "../board/board.js";
import { fileWords } from "../words/language.js";
import { readFens } from "./chess/read-fen.js";
import { findPgn, readPgn } from "./chess/read-pgn.js";
import { forRoutes, underRules } from "./context.js";
import { hasRouteLine, hideRouteLines, withRouteLines } from "./heading/route-line.js";
import { type SavedLine, savedLinesOf, withSavedLines } from "./heading/saved-lines.js";
import { hideTitles, TITLE_LINE, withTitles } from "./heading/title.js";
import { readIds, readPage } from "./ids.js";
import { findJson, readJson } from "./json/json.js";
import { readRecords } from "./list/records.js";
import { sizeFrom } from "./list/square-text.js";
import { readPasted } from "./pasted.js";
import { allows, boardReading, type Content, type Context, type Reading } from "./reading.js";
import { withoutMarkup } from "./scan/markup.js";
import { foundAt, Source, without } from "./source.js";
import { GOOD_FIT } from "./table/layouts.js";
import { readVouchedGrid } from "./table/numbered.js";
import { readPlainDiagram } from "./table/plain-diagram.js";
import { fitOfContent } from "./table/tables.js";
import { noteUnread } from "./unread.js";

const NAMED_BOARD = /^(?:"?(?:Title|Rules \(v\d+\)):.*\n){0,2}"?Board id:/gm;

/** Every board and tour in a text, and at least one. A `Board id`, or a title below a `Set` line, begins a new one. */
export function readAll(context: Context, isNested = false): readonly Reading[] {
  const { source } = context;
  const page = allows(context, "id") ? readPage(context) : [];
  if (page.length > 0) return page;
  const lines = savedLinesOf(source);
  const setLines = lines.filter(({ isSet }) => isSet);
  const heads = Array.from(source.text.matchAll(setLines.length > 0 ? TITLE_LINE : NAMED_BOARD), ({ index }) => index);
  if (heads.length < 2) return readPart(context, lines, isNested);
  const starts = heads.with(0, 0).slice(0, context.most + 1);
  const readings = starts.slice(0, context.most).flatMap((at, index) => {
    const part = source.part(at, starts[index + 1]);
    const found = readPart({ ...context, source: part, read: [] }, savedLinesOf(part), isNested);
    return found.map((reading) => ({ ...reading, at: at + reading.at, end: at + reading.end }));
  });
  return withSavedLines(readings, setLines, source);
}

function readPart(outer: Context, lines: readonly SavedLine[], isNested: boolean): readonly Reading[] {
  const { source } = outer;
  const vouched = lines.flatMap(({ board }) => board ?? []);
  const ruled = underRules(
    hasRouteLine(source.text) ? forRoutes(outer) : outer,
    lines.find(({ rules }) => rules)?.rules,
  );
  const isSaved = lines.some(({ isVersioned }) => isVersioned);
  const context = { ...ruled, isSaved, ...(vouched.length === 1 && { vouched: vouched[0] }) };
  const text = without(source.text, lines);
  return withSavedLines(
    withRouteLines(withTitles(readForms(text, context, isNested), text, source), context),
    lines,
    source,
  );
}

/** Forms are tried from the most distinctive to the least. */
function readForms(written: string, context: Context, isNested: boolean): readonly Reading[] {
  const { source, from } = context;
  const first = written.search(/\S/);
  if (first < 0) throw new InputError("empty", (spoken) => fileWords(spoken).empty());
  const whole = { at: 0, end: source.text.length };
  const plain = allows(context, "diagram") && context.marks.size === 0 ? readPlainDiagram(source.text) : null;
  if (plain) return [boardReading("diagram", plain, whole, context)];
  const untitled = hideTitles(hideRouteLines(written));
  const text = withoutMarkup(untitled, context.marks.has("#"));

  const readers: (() => readonly Reading[] | false)[] = [
    () => readVouchedGrid(untitled, context),
    () => {
      const size = allows(context, "size") ? sizeFrom(text.trim().replace(/^(?:size|board) ?[:=]/i, "")) : null;
      return (
        size !== null && [
          boardReading("size", createBoard({ ...size, kind: context.isRoute ? "route" : undefined }), whole, context),
        ]
      );
    },
    () => allows(context, "id") && readIds(text, context),
    () => {
      const at = allows(context, "pgn") ? findPgn(text) : null;
      return at !== null && readPgn(at, context);
    },
    () => {
      const at = isNested || !allows(context, "json", "python", "grid", "moves") ? null : findJson(written);
      return (at !== null || from === "json") && readBracketed(at ?? first, text, context);
    },
    () => {
      const fens = allows(context, "fen") ? readFens(text, context) : [];
      return fens.length > 0 && readPasted(text, fens, context);
    },
    () => allows(context, "csv", "pieces", "moves") && readRecords(text, context),
    () => readPasted(text, [], context),
  ];
  for (const read of readers) {
    const readings = read();
    if (!readings || readings.length === 0) continue;
    if (from === undefined && readings.length < context.most)
      noteUnread(text, withRouteLines(readings, context), context);
    return readings;
  }
  if (from) throw source.expected(first, (say) => say.namedForm({ form: from }));
  throw source.fault("syntax", first, (say, spoken) => say.noForm({ found: foundAt(source.text, first, spoken) }));
}

const OBJECT = /\{\s{0,200}["']?(?!x\b)[a-z_]\w*["']?\s?:/i;
const OUR_FIELD = /\b(?:knight|pawns|board|grid|paths?|tours?|solution|status)["']?\s?:/i;
const LONGEST_STRANGER = 1_000_000;

/** Brackets also hold what programs print, which keeps to no syntax, and objects with names of their own. */
function readBracketed(at: number, text: string, context: Context): readonly Reading[] {
  try {
    return readJson(at, context, readNested);
  } catch (error) {
    if (!(error instanceof InputError) || error.code === "too-large" || context.from === "json") throw error;
    const isObject = OBJECT.test(context.source.text.slice(at, at + 5000));
    if (isObject && (error.code === "ambiguous" || text.length > LONGEST_STRANGER || OUR_FIELD.test(text))) throw error;
    const readings = readPasted(isObject ? text.replace(/[[\]{}]/g, " ") : text, [], context);
    if (readings.length === 0 || (isObject && readings.some((one) => fitOfContent(one, context) < GOOD_FIT)))
      throw error;
    if (isObject) context.note((say, spoken) => say.onlySquares({ complaint: messageIn(spoken, error) }));
    return readings;
  }
}

function readNested(text: string, outer: Context): Content {
  const context = { ...outer, from: undefined, source: new Source(text), read: [] };
  return theOnly(readAll(context, true), context);
}

export function theOnly(readings: readonly Reading[], { source, most }: Context): Reading {
  if (readings.length === 1) return readings[0];
  const count = readings.length < most ? readings.length : 0;
  throw source.fault("ambiguous", readings[1].at, (say) => say.secondBoard({ count }));
}
