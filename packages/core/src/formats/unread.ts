import { squareName } from "../board/square.js";
import { hideSizes } from "./list/sizes.js";
import { type Context, isLoneKnight, type Reading } from "./reading.js";
import { scan } from "./scan/tokens.js";
import { blanks, quoted, type Saying, without } from "./source.js";
import { fitOf } from "./table/layouts.js";

const MOST_NOTES = 3;
/** A square, three numbers in a row, or a line of numbers. */
const DATA = /s|n[m()]*n[m()]*n|^[m()]*n[nm()]*$/;
const ENDS = /from (?:\w+|\(\d+, ?\d+\)) to (?:\w+|\(\d+, ?\d+\))/g;
/** The pairs in "(0,3)+(2,2)-leaper" name a piece, and no squares. */
const LEAPER = /(?:\(\d+,\d+\)\+?){1,20}-leaper/g;
const NOTATIONS = ["algebraic", "tuple"] as const;

/** Says where the text has something left that could be data. Words are a title or a remark, and need no note. */
export function noteUnread(written: string, readings: readonly Reading[], context: Context): void {
  const text = hideEnds(hideSizes(written).replace(LEAPER, blanks), readings);
  const inOrder = (context.read.length > 0 ? context.read : readings).toSorted((a, b) => a.at - b.at);
  const rest = without(text, inOrder);
  if (!/\S/.test(rest)) return;
  const { kinds, starts, ends } = scan(rest, context);
  let count = 0;
  for (const { 0: shape, index } of kinds.matchAll(/.+/g)) {
    const [at, end] = [starts[index], ends[index + shape.length - 1]];
    const before = index > 0 ? ends[index - 1] : 0;
    const after = index + shape.length < kinds.length ? starts[index + shape.length] : text.length;
    if (readings.length === 1 && mayBeRowOf(readings[0], context.source.originalLine(at)) && shape.includes("n")) {
      throw context.source.fault("ambiguous", at, (say) => say.wordyRow());
    }
    const isPartlyRead = rest.slice(before, after) !== text.slice(before, after);
    const isMarks = /^[m()]+$|mmmm/.test(shape) && /(?<![a-z])[knp♘♞♙♟]+(?![a-z])/i.test(rest.slice(at, end));
    if (!DATA.test(shape) && !isMarks && !(isPartlyRead && /n(?!\)?:)/.test(shape))) continue;
    const found = quoted(text.slice(at, end));
    const doubt = readings.length === 1 && doubtOf(readings[0], found, shape.includes("s"), context);
    if (doubt) throw context.source.fault("ambiguous", at, doubt);
    if (++count > MOST_NOTES) {
      context.note((say, spoken) => say.moreIgnored({ where: context.source.where(at, spoken) }));
      return;
    }
    context.note((say, spoken) => say.ignored({ found, where: context.source.where(at, spoken) }));
  }
}

/** Clues cannot show that a row is missing, unless their last number is the count of their squares. */
function mayBeRowOf({ grid, size }: Reading, line: string): boolean {
  const cells = line.split(/[,;\t]/, size.cols + 1);
  if (!grid || cells.length !== size.cols || !cells.some((cell) => /^ *\d+ *$/.test(cell))) return false;
  const steps = grid.flat().filter((step) => step !== null);
  return steps.includes(0) && !steps.includes(steps.length);
}

/** What is left over may be the rest of a reading that does not stand by itself. */
function doubtOf(reading: Reading, found: string, areSquares: boolean, context: Context): Saying | false {
  const { board, grid, path, size } = reading;
  if (areSquares && isLoneKnight(reading)) return (say) => say.pawnsBeside({ found });
  if (!path || board || grid) return false;
  const isPath = path.length <= 1 || fitOf(path, size, context) >= 0.5;
  return (!isPath || (areSquares && context.wanted === "board")) && ((say) => say.looseSquares({ found, isPath }));
}

/** Words such as "from a6 to b4" add nothing to a path that has those ends. */
function hideEnds(text: string, readings: readonly Reading[]): string {
  const phrases = readings.flatMap(({ path = [], size }) => {
    const [first, last] = [path.at(0), path.at(-1)];
    if (!first || !last) return [];
    return NOTATIONS.map((as) => `from ${squareName(first, size, as)} to ${squareName(last, size, as)}`);
  });
  const ends = new Set(phrases);
  return text.replace(ENDS, (words) => (ends.has(words.replaceAll(", ", ",")) ? blanks(words) : words));
}
