import type { Size } from "@knight/core";
import { squareOf } from "@knight/core/internal";
import type { Face } from "@knight/editor";
import { memo, type ReactElement } from "react";

/** A square's side in the picture's units. Browsers will not set type a fraction of a unit high. */
const SIDE = 100;
/** These are in ems of the digits. */
const DIGIT_WIDTH = 0.6;
const BASELINE = 0.35;
const BADGE_HEIGHT = 1.7;
const RIM = 0.14;

interface Badge {
  readonly digits: string;
  readonly x: number;
  readonly y: number;
  /** Of the straight part between its round ends. */
  readonly length: number;
}

/** A number stands in the middle of an empty square, and in the corner of one with a piece. */
function badgeOf(size: Size, face: Face, at: number, em: number): Badge[] {
  const digits = face.number?.toString();
  if (digits === undefined) return [];
  const [row, col] = squareOf(at, size);
  const length = Math.max(0, digits.length - 2) * DIGIT_WIDTH * em;
  const shift = face.piece || face.isEnd ? SIDE / 2 - (BADGE_HEIGHT / 2 + RIM) * em : 0;
  return [{ digits, length, x: (col + 0.5) * SIDE + (shift && shift - length / 2), y: (row + 0.5) * SIDE - shift }];
}

interface BadgesProps {
  readonly kind: "first" | "later";
  readonly size: Size;
  readonly badges: readonly Badge[];
  readonly em: number;
}

function Badges({ kind, size, badges, em }: BadgesProps): ReactElement | null {
  if (badges.length === 0) return null;
  const line = badges.map(({ x, y, length }) => `M${x - length / 2} ${y}h${length}`).join("");
  const xs: number[] = [];
  const ys: number[] = [];
  for (const { digits, x, y } of badges) {
    for (let at = 0; at < digits.length; at++) {
      xs.push(x + (at - (digits.length - 1) / 2) * DIGIT_WIDTH * em);
      ys.push(y + BASELINE * em);
    }
  }
  return (
    <svg className={`numbers ${kind}`} viewBox={`0 0 ${size.cols * SIDE} ${size.rows * SIDE}`} aria-hidden="true">
      <path className="rim" d={line} strokeWidth={(BADGE_HEIGHT + RIM) * em} />
      <path d={line} strokeWidth={BADGE_HEIGHT * em} />
      <text x={xs.join()} y={ys.join()} fontSize={em}>
        {badges.map(({ digits }) => digits).join("")}
      </text>
    </svg>
  );
}

interface NumbersProps {
  readonly size: Size;
  readonly faces: readonly Face[];
  readonly isLarge?: boolean;
}

/** All the numbers as one line of text, with each digit put in its place. An element for each would make a tap slow. */
export const Numbers = memo(function Numbers({ size, faces, isLarge }: NumbersProps): ReactElement {
  const isCramped = faces.some(({ number, piece }) => number && (piece || number >= 100));
  // The few squares of a small board are large, and its numbers need not grow with them.
  const em = isLarge ? (isCramped ? 40 : 48) : Math.min(isCramped ? 23 : 29, 4 * Math.max(size.rows, size.cols));
  const badgesWhere = (isFirst: boolean): Badge[] =>
    faces.flatMap((face, at) =>
      (face.ground === "first" || face.ground === "given") === isFirst ? badgeOf(size, face, at, em) : [],
    );
  return (
    <>
      <Badges kind="later" size={size} badges={badgesWhere(false)} em={em} />
      <Badges kind="first" size={size} badges={badgesWhere(true)} em={em} />
    </>
  );
});
