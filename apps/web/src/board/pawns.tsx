import type { Size } from "@knight/core";
import { PAWN_OUTLINE } from "@knight/core/internal";
import type { Face } from "@knight/editor";
import { memo, type ReactElement } from "react";

interface PawnsProps {
  readonly size: Size;
  readonly faces: readonly Face[];
}

/** Every pawn as one shape with a pattern. A thousand elements would make each tap slow. */
export const Pawns = memo(function Pawns({ size: { rows, cols }, faces }: PawnsProps): ReactElement {
  let runs = "";
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const first = col;
      while (col < cols && faces[row * cols + col].piece === "pawn") col++;
      if (col > first) runs += `M${first} ${row}H${col}v1H${first}z`;
    }
  }
  return (
    <svg className="pawns" viewBox={`0 0 ${cols} ${rows}`} aria-hidden="true">
      <pattern id="pawn" width="1" height="1" patternUnits="userSpaceOnUse" viewBox="0 0 100 100">
        <path d={PAWN_OUTLINE} fill="currentColor" />
      </pattern>
      <path d={runs} fill="url(#pawn)" />
    </svg>
  );
});
