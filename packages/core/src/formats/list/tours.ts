import { isLeap } from "../../board/movement.js";
import { CHESSBOARD } from "../../board/square.js";
import type { Context } from "../reading.js";
import { placeOf, type Spot, spotName } from "./listing.js";

/** A longer list is taken for one tour. */
const LONGEST_CUT = 100_000;
const BREAK = /\n|[)\]}]\W*[[({]\W*[[({]|\][, ]*\[/;

export function leaps(from: Spot, to: Spot, { movement, size = CHESSBOARD }: Context): boolean {
  return isLeap(movement, size, placeOf(from, size), placeOf(to, size));
}

/** Cuts a list where a line or a bracket begins to go over the same squares again, or in another notation. */
export function toursOf(written: Spot[], text: string, context: Context): Spot[][] {
  const spots = withoutName(withoutName(written, 0, text, context), -1, text, context);
  if (context.isRoute || spots.length > LONGEST_CUT) return [spots];
  const names = spots.map(spotName);
  const starts = [0];
  let [seen, rows, cols] = [new Set<string>(), new Set<number>(), new Set<number>()];
  spots.forEach((spot, step) => {
    const again = (count: number): number => names.slice(step, step + count).filter((name) => seen.has(name)).length;
    const mayBegin = seen.size >= 8 && BREAK.test(text.slice(spots[step - 1].at, spot.at + 1));
    const followsWhole =
      mayBegin &&
      seen.size === rows.size * cols.size &&
      again(256) * 4 > Math.min(seen.size, Math.max(spots.length - step, 8));
    const goesBack = mayBegin && seen.has(names[step]) && names[step] !== names[step - 1] && again(8) >= 7;
    if (followsWhole || goesBack || (mayBegin && "row" in spot !== "row" in spots[step - 1])) {
      starts.push(step);
      [seen, rows, cols] = [new Set(), new Set(), new Set()];
    }
    seen.add(names[step]);
    rows.add(placeOf(spot, CHESSBOARD)[0]);
    cols.add(spot.col);
  });
  return starts.map((start, index) => spots.slice(start, starts[index + 1]));
}

/** A name such as `P1` at an end of a list looks like a square, but is set apart, and far to the right of the rest. */
function withoutName(spots: Spot[], end: 0 | -1, text: string, { note, source }: Context): Spot[] {
  const [spot, [a, b]] = [spots.at(end), end === 0 ? spots : spots.slice(-2)];
  if (!spot || "row" in spot || spots.length < 3) return spots;
  const isApart = text[a.at] < "a" !== text[b.at] < "a" || /[:\n]/.test(text.slice(a.at, b.at));
  if (!isApart || spots.some((other) => other !== spot && other.col + 2 >= spot.col)) return spots;
  note(`${text.slice(spot.at).match(/^\w+/)} at ${source.where(spot.at)} was read as a name, not as a square.`);
  return spots.toSpliced(end, 1);
}
