import { isLeap } from "../../board/movement.js";
import { CHESSBOARD } from "../../board/square.js";
import type { Context } from "../reading.js";
import { type Address, addressName, placeOf } from "./listing.js";

/** A longer list is taken for one tour. */
const LONGEST_CUT = 100_000;
const BREAK = /\n|[)\]}]\W*[[({]\W*[[({]|\][, ]*\[/;

export function leaps(from: Address, to: Address, { movement, size = CHESSBOARD }: Context): boolean {
  return isLeap(movement, size, placeOf(from, size), placeOf(to, size));
}

/** Cuts a list where a line or a bracket begins to go over the same squares again, or in another notation. */
export function toursOf(written: Address[], text: string, context: Context): Address[][] {
  const addresses = withoutName(withoutName(written, 0, text, context), -1, text, context);
  if (context.isRoute || context.vouched || addresses.length > LONGEST_CUT) return [addresses];
  const names = addresses.map(addressName);
  const starts = [0];
  let [seen, rows, cols] = [new Set<string>(), new Set<number>(), new Set<number>()];
  addresses.forEach((address, step) => {
    const again = (count: number): number => names.slice(step, step + count).filter((name) => seen.has(name)).length;
    const mayBegin = seen.size >= 8 && BREAK.test(text.slice(addresses[step - 1].at, address.at + 1));
    const followsWhole =
      mayBegin &&
      seen.size === rows.size * cols.size &&
      again(256) * 4 > Math.min(seen.size, Math.max(addresses.length - step, 8));
    const goesBack = mayBegin && seen.has(names[step]) && names[step] !== names[step - 1] && again(8) >= 7;
    if (followsWhole || goesBack || (mayBegin && "row" in address !== "row" in addresses[step - 1])) {
      starts.push(step);
      [seen, rows, cols] = [new Set(), new Set(), new Set()];
    } else if (
      seen.size < 8 &&
      step > 1 &&
      step + 1 < names.length &&
      names[step] === names[starts[starts.length - 1]] &&
      names[step] !== names[step - 1] &&
      text.slice(addresses[step - 1].at, address.at).includes("\n")
    ) {
      throw context.source.fault("ambiguous", address.at, (say) => say.backAtStart());
    }
    seen.add(names[step]);
    rows.add(placeOf(address, CHESSBOARD)[0]);
    cols.add(address.col);
  });
  return starts.map((start, index) => addresses.slice(start, starts[index + 1]));
}

/** A name such as `P1` at an end of a list looks like a square, but is set apart, and far to the right of the rest. */
function withoutName(addresses: Address[], end: 0 | -1, text: string, { note, source }: Context): Address[] {
  const [address, [a, b]] = [addresses.at(end), end === 0 ? addresses : addresses.slice(-2)];
  if (!address || "row" in address || addresses.length < 3) return addresses;
  const isApart = text[a.at] < "a" !== text[b.at] < "a" || /[:\n]/.test(text.slice(a.at, b.at));
  if (!isApart || addresses.some((other) => other !== address && other.col + 2 >= address.col)) return addresses;
  note((say, spoken) =>
    say.readAsName({ word: String(text.slice(address.at).match(/^\w+/)), where: source.where(address.at, spoken) }),
  );
  return addresses.toSpliced(end, 1);
}
