// Text with no syntax of its own: diagrams, grids and lists of squares, among whatever was pasted with them.

import { squareCount } from "../board/board.js";
import { pathOfGrid } from "../board/grid.js";
import { type Size, sameSize } from "../board/square.js";
import { agreesWith, expectSameAsFen, withList } from "./list/beside.js";
import { addressName, pathOfListing, resolveListing } from "./list/listing.js";
import { isWhole, type Listed, listingsOf } from "./list/lists.js";
import { giveSizes, hideSizes, labelledSizes, mentionedSizes } from "./list/sizes.js";
import { allows, type Content, type Context, type Reading, twoKnights, wantsPuzzle } from "./reading.js";
import { withRowsApart } from "./scan/markup.js";
import { scan } from "./scan/tokens.js";
import { without } from "./source.js";
import { type Block, blocksOf, standsAlone } from "./table/blocks.js";
import { GOOD_FIT } from "./table/layouts.js";
import { hasKnight, isNumber } from "./table/row.js";
import { settled, type Trial, tryRows } from "./table/tables.js";

const HAS_KING = /\/[^ _]{0,99}k|k[^ _]{0,99}\//i;

/** Every board and tour in the text, each checked against the lists beside it. `fens` stand in for its diagrams. */
export function readPasted(written: string, fens: readonly Reading[], context: Context): Reading[] {
  const text = hideSizes(without(withRowsApart(written), fens));
  for (const fen of fens) context.read.push(fen);
  if (!/\S/.test(text) && fens.length > 1) return fens.slice();
  const tokens = scan(text, context);
  const blocks = blocksOf(tokens, context);
  const isAnyTall = blocks.some(({ rows }) => rows.length > 1);
  const main = blocks.filter(
    ({ rows }) => isAnyTall || rows[0].cells.length > 7 || /[kp♘♞♙♟]|--n|n--/i.test(rows[0].text),
  );
  const readsTables = allows(context, "diagram", "grid", "csv");
  const isBeside = fens.length > 0 || (readsTables && main.length > 0);
  const rest = main.length > 0 ? scan(without(text, main).slice(0, blocks[context.most]?.end), context) : tokens;
  const listings = allows(context, "python", "pieces", "moves") ? listingsOf(rest, isBeside, context) : [];
  const sizes = labelledSizes(written);
  const isMentioned = sizes.length === 0 && listings.length > 0 && !isBeside && !context.size;
  const lists = listings.filter((list) =>
    isBeside ? list.isSigned || isLong(list) || (fens.length > 0 && list.pawns) : true,
  );
  giveSizes(lists, isMentioned ? mentionedSizes(text) : sizes);

  if (fens.length === 1 && !context.from && !HAS_KING.test(written.slice(fens[0].at, fens[0].end))) {
    const diagrams = main.filter(({ rows }) => rows.length > 1 && hasKnight(rows, context));
    expectSameAsFen(readBlocks(diagrams.slice(0, 1), [], false, context), fens[0], context);
  }
  const hasPuzzle = lists.some((list) => isWhole(list) || isLong(list));
  const tables = fens.length > 0 || !readsTables ? fens : readBlocks(main, lists, hasPuzzle, context);
  const isShown = ({ rows, cols }: Partial<Size>): boolean =>
    tables.some(({ size }) => sameSize(size, { rows: rows ?? size.rows, cols: cols ?? size.cols }));
  const odd = tables.length > 0 && sizes.slice(0, 10).find((size) => !isShown(size));
  if (odd) context.note((say, spoken) => say.sizeIgnored({ where: context.source.where(odd.at, spoken) }));
  if (tables.length > 0) return together(tables, lists, listings, context);
  const read = readLists(isBeside ? listings : lists, context);
  return read.length > 0 || !allows(context, "diagram", "grid", "csv", "moves")
    ? read
    : readBlocks(blocks, [], false, context);
}

const isLong = ({ path }: Listed): boolean => (path?.length ?? 0) >= 8;

/** Reads the blocks that are boards. Beside a sure one, those that look like no board are left unread. */
function readBlocks(
  blocks: readonly Block[],
  lists: readonly Listed[],
  hasPuzzle: boolean,
  context: Context,
): Reading[] {
  const trials = blocks.map(({ rows, heading }) => tryRows(rows, heading?.text, context));
  const isSure = ({ fit }: Trial, index: number): boolean => fit >= GOOD_FIT || hasKnight(blocks[index].rows, context);
  const sure = trials.map(isSure);
  const [isAnySure, isAnyTall] = [hasPuzzle || sure.includes(true), blocks.some(({ rows }) => rows.length > 1)];
  const readings = blocks.flatMap((block, index): Reading[] => {
    const { rows, heading, at, end } = block;
    let trial = trials[index];
    if (trial.error?.code === "ambiguous" && lists.some(({ pawns }) => pawns)) {
      // A list of the pawns settles what x stands for. A diagram that no list agrees with shows something else.
      trial = tryRows(rows, heading?.text, { ...context, marks: new Map([["x", "pawn"], ...context.marks]) });
      const isListed = ({ board }: Content): boolean =>
        lists.some((list) => board && list.pawns && agreesWith(board, list));
      context.budget.spend(100 * lists.length);
      if (blocks.length > 1 && !trial.tables.some(isListed)) return [];
    }
    if (!sure[index] && (isAnySure || (isAnyTall && rows.length === 1))) {
      const cut = [index - 1, index + 1].find((other) => sure[other] && isRestOf(block, blocks[other], context));
      const words = cut !== undefined && blocks[Math.max(index, cut)].heading;
      if (words) throw context.source.fault("syntax", words.at, (say) => say.betweenRows());
      if (!mayBeBoard(block, context)) return [];
    }
    for (const span of block.spans) context.read.push(span);
    const isCsv = rows.some(({ delimiter = "|" }) => delimiter !== "|");
    return settled(trial, context).map((table) => ({ ...table, form: isCsv ? "csv" : table.form, at, end }));
  });
  return readings.filter((reading, index) => {
    const [before, after] = [readings[index - 1], readings[index + 1]];
    if (wantsPuzzle(context) && before?.path?.length && leadsTo(before, reading)) {
      context.note((say) => say.answerIgnored());
      return false;
    }
    const isPuzzle =
      reading.path?.length &&
      (wantsPuzzle(context) || (context.wanted === "any" && reading.grid && !pathOfGrid(reading.grid)));
    if (isPuzzle || !leadsTo(reading, after)) return true;
    context.note((say) => say.beginningIgnored());
    return false;
  });
}

function isRestOf({ rows }: Block, diagram: Block, context: Context): boolean {
  return rows[0].text.length === diagram.rows[0].text.length && !/\d/.test(rows[0].text) && !standsAlone(rows, context);
}

function mayBeBoard({ rows }: Block, context: Context): boolean {
  const numbers = rows.flatMap(({ cells }) => cells.filter((cell) => isNumber(cell) && Number(cell) > 1));
  if (rows.some(({ cells }) => cells.some((cell) => /^[-.p♙♟]*[p♙♟][-.p♙♟]*$/i.test(cell)))) return true;
  return rows.length > 2 && standsAlone(rows, context) && new Set(numbers).size >= numbers.length * 0.75;
}

/** Whether a reading is an empty or partly numbered board, and the next is the same with more of its numbers. */
function leadsTo({ grid, board, size, path = [] }: Reading, next: Reading | undefined): boolean {
  if (!next?.grid || !sameSize(size, next.size) || path.length >= (next.path?.length ?? 0)) return false;
  return grid
    ? path.every(([row, col]) => grid[row][col] === next.grid?.[row][col])
    : board !== undefined && squareCount(board) === 0;
}

/** Gives each list to the board that it is beside. A whole one with no board of its own is another reading. */
function together(
  tables: readonly Reading[],
  lists: readonly Listed[],
  all: readonly Listed[],
  context: Context,
): Reading[] {
  const readings = [...tables];
  const taken = new Set<number>();
  const others: Listed[] = [];
  let above = 0;
  // A knight's square alone is checked only where it can belong to nothing else.
  const wholes = lists.filter((list) => list.pawns || list.path || tables.length === lists.length);
  for (const [order, list] of wholes.entries()) {
    while (above + 1 < tables.length && tables[above + 1].at < list.at) above++;
    const index = wholes.length === tables.length && tables.length > 1 ? order : above;
    const joint = taken.has(index) && list.pawns && list.knights ? null : withList(readings[index], list, context);
    if (joint) readings[index] = joint;
    else if (list.pawns || (isLong(list) && context.most === Infinity))
      others.push({ ...list, at: list.spans[list.spans.length - 1].at });
    if (list.pawns) taken.add(index);
  }
  const [{ board, form, path }] = readings;
  const unnamed = all.find((list) => !list.isSigned && (list.path?.length ?? 0) > 1);
  if (unnamed && form === "fen" && board && squareCount(board) === 1 && !path) {
    throw context.source.fault("ambiguous", unnamed.at, (say) => say.pawnsBesideFen());
  }
  return [...readings, ...readLists(others, context)].sort((a, b) => a.at - b.at);
}

/** Reads the whole puzzles or, if there are none, the paths. A square or two that the words mention are left unread. */
function readLists(lists: readonly Listed[], context: Context): Reading[] {
  const { source } = context;
  const hasPuzzle = lists.some(({ pawns }) => pawns);
  const longest = lists.reduce((most, { path }) => Math.max(most, path?.length ?? 0), 0);
  const isMention = ({ path = [], at, end, knights }: Listed): boolean =>
    path.length < Math.min(longest, 3) && (knights !== undefined || /[a-z]{3}/i.test(source.lineAround(at, end)));
  const isSecondKnight = (list: Listed): boolean =>
    list === lists[0] && lists.length === 2 && list.form === "pieces" && list.isSigned;
  const chosen = lists.filter((list) =>
    hasPuzzle
      ? list.pawns || (list.knights && isLong(list)) || isSecondKnight(list)
      : !isMention(list) || longest === 0,
  );
  return chosen.slice(0, context.most).map((list, index): Reading => {
    const { at, end, knights, pawns, path, form } = list;
    for (const span of list.spans) context.read.push(span);
    const second = lists[index + 1]?.knights?.[0];
    if (!path && !pawns && knights?.length && second) throw twoKnights(source, knights[0].at, second.at);
    if (!path && !pawns) throw source.fault("syntax", at, (say) => say.missing({ isKnight: false }));
    if (pawns && !knights) throw source.fault("syntax", at, (say) => say.missing({ isKnight: true }));
    if (pawns) return { ...resolveListing(list, context), at, end, form };
    const before = chosen[index - 1];
    if (before?.path && !knights && !(list.isSigned && before.isSigned) && !goesOverAgain(before, list)) {
      throw source.fault("syntax", at, (say) => say.cutOff());
    }
    return { ...pathOfListing(list, context), at, end, form: form === "python" ? form : "moves" };
  });
}

/** Whether two paths have so many squares in common that one cannot be the rest of the other. */
function goesOverAgain({ path: first = [] }: Listed, { path: second = [] }: Listed): boolean {
  if (first.length >= 8 && second.length >= 8 && "row" in first[0] !== "row" in second[0]) return true;
  const names = new Set(first.map(addressName));
  return second.filter((address) => names.has(addressName(address))).length * 4 > Math.min(first.length, second.length);
}
