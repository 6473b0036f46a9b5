import { messageIn } from "../../base/complaints.js";
import { InputError } from "../../base/errors.js";
import { boardWithClues } from "../../board/grid.js";
import type { Grid } from "../../board/tour.js";
import { listOf } from "../../words/phrases.js";
import { forRoutes, underRules } from "../context.js";
import { placeRules } from "../heading/rule-text.js";
import { MAX_LINES, tooMany } from "../limits.js";
import { withListing } from "../list/beside.js";
import { inStepOrder, type Listing, resolveListing, sortPieces, squareAt } from "../list/listing.js";
import { addressFrom } from "../list/square-text.js";
import { type Content, type Context, expectAgreedSize, isLoneKnight, type Reading } from "../reading.js";
import { quoted, Source } from "../source.js";
import { boardOfGrid, inOrderOfNumbers } from "../table/numbered.js";
import { settled, tryRows } from "../table/tables.js";
import { knightsOf, piecesBySquare, sizeOf, sortFields, textOf } from "./fields.js";
import { type Field, type Fields, isFields, isList, type List, parseLiterals, type Value } from "./literal.js";
import { routeFieldsOf, withMaskAsPawns, withRouteFields } from "./own-fields.js";
import { savedFieldsOf } from "./saved-fields.js";
import { addressesOf, addressOfFields, isPath, mismatch } from "./values.js";

/** Reads the text of a board that stands inside JSON. */
export type ReadText = (text: string, context: Context) => Content;

type Found = Content & Pick<Reading, "title" | "setTitle" | "id" | "rules">;

const OPENING =
  /^[ \t]{0,80}(?:(?:board|grid|data) ?= ?)?(?:(?:np\.)?array\()?(?=\{\s{0,200}(?:["'}/]|\w{1,40} ?:)|\[\s{0,200}(?:[[{"'(/]|\]\s*$|(?![^\]]{0,999};)-?\d+(?:[ ,]+-?\d+){2}|\d+\](?!\[)))/m;

/** Where JSON begins, if the text is JSON under at most a title. */
export function findJson(text: string): number | null {
  const match = OPENING.exec(text);
  if (!match) return null;
  const above = text.slice(0, match.index);
  return /[[({][ \t]*\n|\d ?, ?\d+ ?[)\]]|\d\W+\d+\W+\d+\W+\d|(?:knight|pawns|idxs?|size) ?[:=]/i.test(above)
    ? null
    : match.index + match[0].length;
}

/** Reads one JSON value, a list of boards, or JSON Lines. */
export function readJson(from: number, tidied: Context, readText: ReadText): Reading[] {
  // Tidying would turn the curly quotes in a title into the ends of its string.
  const { original, text } = tidied.source;
  const verbatim = original !== text && original.includes('"') ? findJson(original) : null;
  const context = verbatim === null ? tidied : { ...tidied, source: new Source(original, "verbatim") };

  let values = parseLiterals(context, verbatim ?? from);
  if (values.length > 1 && values.every(({ value }) => isList(value) && !value.items.some(isNested))) {
    const { at } = values[0];
    values = [{ at, end: values[values.length - 1].end, value: { at, items: values.map(({ value }) => value) } }];
  }
  return values
    .slice(0, context.most)
    .flatMap(({ value, at, end }) =>
      readValue(value, at, context, readText).map((found): Reading => ({ ...found, form: "json", at, end })),
    );
}

function readValue(value: Value, at: number, context: Context, readText: ReadText): Found[] {
  if (isFields(value)) return readObject(withMaskAsPawns(value, context), context, readText);
  if (typeof value === "string") return [readString(value, at, context, readText)];
  if (!isList(value) || value.items.length === 0) throw mismatch(value, at, (say) => say.aBoard(), context);
  const [first] = value.items;
  const isSeveral =
    isList(first) && first.items.length > 0 && (isNested(first.items[0]) || (first.items.length > 2 && isPath(first)));
  const isBoard = isFields(first)
    ? !addressOfFields(first)
    : typeof first === "string" && /[\n/]|^pz\d_|^\d+x\d+$/.test(first);
  if (isBoard || isSeveral)
    return value.items.slice(0, context.most).flatMap((item) => readValue(item, value.at, context, readText));
  if (isPath(value))
    return [resolveListing({ at: value.at, path: inStepOrder(addressesOf(value, at, context)) }, context)];
  return readRows(value, context);
}

/** Rows of numbers or marks, rows as strings, or one flat list of numbers. */
function readRows(list: List, context: Context): Found[] {
  if (list.items.length > MAX_LINES && isNested(list.items[0])) throw tooMany("rows", MAX_LINES);
  // Beside the 0s of blanks, null is a hole.
  const hasZeros = list.items.flatMap((row) => (isList(row) ? row.items : [])).filter((cell) => cell === 0).length > 1;
  const cellOf = (value: Value): string => {
    if (value === null && hasZeros) return "#";
    if (isNested(value)) throw mismatch(value, list.at, (say) => say.aCell(), context);
    return typeof value === "boolean" ? String(Number(value)) : String(value ?? "").trim() || ".";
  };
  const cellsOf = (row: Value): string[] => {
    if (isList(row)) return row.items.map(cellOf);
    return typeof row === "string" ? new Source(row).text.trim().split(/\s+/) : [cellOf(row)];
  };
  const rows = list.items.map((row) => ({ at: isList(row) ? row.at : list.at, text: "", cells: cellsOf(row) }));
  return settled(tryRows(rows, undefined, { ...context, from: undefined }), context).slice();
}

function readString(text: string, at: number, context: Context, readText: ReadText): Content {
  try {
    return readText(text, context);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw context.source.fault(error.code, at, (say, spoken) => say.innerText({ complaint: messageIn(spoken, error) }));
  }
}

function isNested(value: Value): boolean {
  return isList(value) || isFields(value);
}

function readObject(object: Fields, context: Context, readText: ReadText): Found[] {
  const { rest, rules, setTitle, grid } = savedFieldsOf(object, context);
  const found = grid ? [readSavedGrid(rest, grid, context)] : readPuzzle(rest, underRules(context, rules), readText);
  return found.map((one) => ({
    ...one,
    setTitle: setTitle ?? one.setTitle,
    rules: rules ? placeRules({ ...one.rules, ...rules }, one.size) : one.rules,
  }));
}

/** A grid as the library has it, where nothing is in doubt: 0 is a blank and null a hole. Beside a solution, it is the clues. */
function readSavedGrid(object: Fields, { grid, at }: { grid: Grid; at: number }, context: Context): Found {
  const { known } = sortFields(object, context);
  const size = { rows: grid.length, cols: grid[0].length };
  expectAgreedSize(size, at, { ...context, size: sizeOf(known, context) ?? context.size });
  context.claim(size);
  const [knight] = known.knight ? knightsOf(known.knight, context) : [];
  const names = { title: textOf(known.title), id: textOf(known.id) };
  if (context.wanted === "tour" && known.path?.value) {
    const solution = addressesOf(known.path.value, known.path.at, context);
    const { path } = resolveListing({ at, path: solution }, { ...context, size });
    return { size, board: boardWithClues(grid), path, ...names };
  }
  const { path: answer } = known;
  if (context.wanted === "any" && answer?.value) context.note((say) => say.fieldIgnored({ key: quoted(answer.key) }));
  const board = knight && boardOfGrid(grid, size, squareAt(knight, size, context));
  return { size, grid, board, path: inOrderOfNumbers(grid, size), ...names };
}

function readPuzzle(object: Fields, context: Context, readText: ReadText): Found[] {
  const own = routeFieldsOf(object, context);
  if (own.length === 0) return readFields(object, context, readText);
  const rest = { ...object, fields: object.fields.filter((field) => !own.includes(field)) };
  return readFields(rest, forRoutes(context), readText).map((found) => withRouteFields(found, own, context));
}

function readFields(object: Fields, outer: Context, readText: ReadText): Found[] {
  const { known, unknown } = sortFields(object, outer);
  const size = sizeOf(known, outer);
  if (size) expectAgreedSize(size, object.at, outer);
  const context = size ? { ...outer, size } : outer;
  const named = (found: Found): Found => ({
    ...found,
    title: textOf(known.title) ?? found.title,
    id: textOf(known.id) ?? found.id,
  });

  const { board, knight, pawns } = known;
  const path = known.path?.value === null ? undefined : known.path;
  const isData = ({ value }: Field): boolean =>
    isList(value) ? value.items.length > 1 : typeof value === "string" && /^[a-z]\d+(?:[ ,-]+[a-z]\d+)*$/.test(value);
  if (board || path)
    for (const { key } of unknown.filter(isData)) context.note((say) => say.fieldIgnored({ key: quoted(key) }));
  const addressesIn = (field?: Field): Listing["pawns"] => field && addressesOf(field.value, field.at, context);
  if (board) {
    // A number beside a board is how many pawns it has.
    const listed = pawns && (isNested(pawns.value) || typeof pawns.value === "string") ? pawns : undefined;
    const isAnswerGrid = isList(path?.value) && isList(path.value.items[0]) && !isPath(path.value);
    if (isAnswerGrid) context.note((say) => say.fieldIgnored({ key: quoted(path.key) }));
    const beside = {
      at: object.at,
      knights: knight && knightsOf(knight, context),
      pawns: addressesIn(listed),
      path: isAnswerGrid ? undefined : addressesIn(path),
    };
    const boards = readValue(board.value, board.at, context, readText);
    const whole = boards.map((found) =>
      named({ ...found, ...withListing({ ...found, form: "json" }, beside, context) }),
    );
    const suspect = whole.some(isLoneKnight) && unknown.find((field) => isData(field) || isNested(field.value));
    if (!suspect) return whole;
    throw context.source.fault("ambiguous", suspect.at, (say) => say.pawnsInField({ key: quoted(suspect.key) }));
  }
  if (path && !pawns && isList(path.value) && path.value.items.length > 0 && !isPath(path.value)) {
    return readValue(path.value, path.at, context, readText).map(named);
  }
  if (!size && !knight && !pawns && !path) {
    const pieces = piecesBySquare(unknown);
    if (pieces) return [named(resolveListing({ at: object.at, ...sortPieces(pieces, context) }, context))];
    // An object around one list or object is only a wrapper, but an answer's other fields are no board.
    const [inner, ...others] = unknown.filter(({ value }) => isNested(value));
    const isWrapper = inner && others.length === 0 && !unknown.some(({ key }) => key === "status");
    if (isWrapper) return readValue(inner.value, inner.at, context, readText);
    throw context.source.fault("syntax", object.at, (say) => say.noFields());
  }
  if (!path && (!knight || !pawns)) refuseMisspelt(unknown, context);
  const isAnswer = unknown.some(({ key }) => key === "optimal");
  for (const { key, value } of unknown) {
    const mayBeSize = typeof value === "number" && !isAnswer && !known.size && !(known.rows && known.cols);
    if (mayBeSize || (!path && isList(value))) context.note((say) => say.fieldIgnored({ key: quoted(key) }));
  }
  if (!path && knight?.value && !pawns && !context.isRoute) context.note((say) => say.allPawns());
  const listing = {
    at: object.at,
    knights: knight && (pawns || !path) ? knightsOf(knight, context) : undefined,
    pawns: addressesIn(pawns) ?? (context.isRoute && knight && !path ? [] : undefined),
    path: addressesIn(path),
  };
  return [named(resolveListing(listing, context))];
}

/** A misspelt name would leave a board with no knight, or with a pawn on every square. */
function refuseMisspelt(unknown: readonly Field[], { source }: Context): void {
  const suspect = unknown.find(({ value }) => isNested(value) || (typeof value === "string" && addressFrom(value, 0)));
  if (!suspect) return;
  throw source.expected(suspect.at, (_, spoken) => listOf(spoken, ['"knight"', '"pawns"'], "or"), quoted(suspect.key));
}
