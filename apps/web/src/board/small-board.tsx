import type { Square } from "@knight/core";
import { cellOf, squareOf } from "@knight/core/internal";
import type { Face } from "@knight/editor";
import { type CSSProperties, type ReactElement, useLayoutEffect, useMemo, useRef } from "react";
import { aspectOf, type Camera, type Point, squareAt } from "./camera.js";
import { Cells } from "./cells.js";
import { Arrows, PathLine } from "./lines.js";
import { Numbers } from "./numbers.js";
import { Pawns } from "./pawns.js";
import { Piece } from "./piece.js";
import type { View } from "./view.js";

export const MOST_SMALL_SIDE = 32;
const MOST_LABELLED_GRID_SPAN = 10;
const MOST_NUMBERED_SPAN = 16;

interface SmallBoardProps {
  readonly view: View;
  readonly subject: string | undefined;
  readonly label: string;
  readonly camera: Camera;
  readonly cursor: Square;
  /** Where the knight is being held. */
  readonly held: Point | null;
}

function facesOf({ size, scene }: View): Face[] {
  const faces: Face[] = [];
  for (let row = 0; row < size.rows; row++)
    for (let col = 0; col < size.cols; col++) faces.push(scene.faceOf([row, col]));
  return faces;
}

export function knightOf(view: View, faces: readonly Face[] = facesOf(view)): Square | null {
  const cell = faces.findIndex(({ piece }) => piece === "knight");
  return cell < 0 ? null : squareOf(cell, view.size);
}

const percent = (share: number): string => `${100 * share}%`;

const placed = ([row, col]: Square): CSSProperties => ({ translate: `${percent(col)} ${percent(row)}` });

/** The knight is an element apart from the squares, so that it can slide and be carried. */
export function SmallBoard({ view, subject, label, camera, cursor, held }: SmallBoardProps): ReactElement {
  const { rows, cols } = view.size;
  const { span, left, top } = camera;
  const faces = useMemo(() => facesOf(view), [view.scene]);
  const knight: Square | null = held
    ? [top + (held.y * span) / aspectOf(view.size) - 0.5, left + held.x * span - 0.5]
    : knightOf(view, faces);
  const isFine = span > MOST_NUMBERED_SPAN;
  // In a small square, a coordinate would pass for a clue.
  const isCrowded = isFine || (view.isGrid === true && span > MOST_LABELLED_GRID_SPAN);
  const target = held && squareAt(view.size, camera, held);
  const grid = useRef<HTMLDivElement>(null);
  const cells = useRef<Cells>(null);
  useLayoutEffect(() => {
    cells.current ??= grid.current && new Cells(grid.current, view.size);
    cells.current?.show(view, faces, isCrowded);
  }, [view, faces, isCrowded]);
  const cursorCell = cellOf(cursor, view.size);
  useLayoutEffect(() => cells.current?.moveCursor(cursorCell), [cursorCell]);
  const style = {
    width: percent(cols / span),
    aspectRatio: `${cols} / ${rows}`,
    translate: `${percent(-left / cols)} ${percent(-top / rows)}`,
    // Whatever is on a square is measured in em, which this makes the square's side.
    fontSize: `${100 / span}cqw`,
  };
  return (
    <div className={`small-board ${view.tour?.hidesNumbers ? "unnumbered" : ""}`} style={style}>
      {/* biome-ignore lint/a11y/useSemanticElements: a table cannot lay out squares */}
      <div ref={grid} role="grid" aria-label={label} className={`squares ${isFine ? "fine" : ""}`} />
      <Pawns size={view.size} faces={faces} />
      <PathLine view={view} />
      {(!isFine || view.isGrid) && view.scene.highestNumber > 0 && (
        <Numbers size={view.size} faces={faces} isLarge={view.isGrid} />
      )}
      <Arrows view={view} />
      {view.refused && <div className="token refused" style={placed(view.refused)} />}
      {target && <div className="token target" style={placed(target)} />}
      {knight && (
        <div key={subject} className={`token knight ${held ? "held" : ""}`} style={placed(knight)}>
          <Piece name="knight" />
        </div>
      )}
    </div>
  );
}
