// Paints the part of a large board that is in view, a little at a time, so that a tap never waits for it.
import { isDark } from "@knight/core";
import type { Face } from "@knight/editor";
import type { Camera } from "./camera.js";
import { OUTLINE_WIDTH, type PieceName, SHAPES } from "./shapes.js";
import { segmentsOf, stretchesOf } from "./strokes.js";
import type { View } from "./view.js";

export interface Easel {
  readonly context: CanvasRenderingContext2D;
  readonly view: View;
  readonly camera: Camera;
  /** The value of one of the theme's variables. */
  colour(variable: string): string;
}

/** The fewest pixels a side at which a square shows its colour, its piece's shape, and its number. */
const LEAST_SIDE = { chequer: 5, shape: 12, number: 26 };
/** Smaller squares are sampled. */
const LEAST_DOT = 2;
const MOVES_A_STROKE = 40;

const MARK_COLOURS: Readonly<Record<string, string | undefined>> = { guilty: "--fault", undone: "--fault" };

const outlines = new Map<string, Path2D>();

function paintPiece({ context, colour }: Easel, name: PieceName, row: number, col: number): void {
  context.save();
  context.transform(0.01, 0, 0, 0.01, col, row);
  context.lineWidth = OUTLINE_WIDTH;
  for (const { path, fill, stroke } of SHAPES[name]) {
    const outline = outlines.get(path) ?? new Path2D(path);
    outlines.set(path, outline);
    if (fill) context.fillStyle = colour(fill);
    if (fill) context.fill(outline);
    if (stroke) context.strokeStyle = colour(stroke);
    if (stroke) context.stroke(outline);
  }
  context.restore();
}

function paintNumber({ context, colour }: Easel, number: number, row: number, col: number): void {
  context.save();
  context.transform(0.01, 0, 0, 0.01, col + 0.5, row + 0.5);
  context.font = `700 ${Math.min(42, 150 / String(number).length)}px Figtree, sans-serif`;
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineWidth: 14 });
  Object.assign(context, { strokeStyle: colour("--card"), fillStyle: colour("--ink") });
  context.strokeText(String(number), 0, 3);
  context.fillText(String(number), 0, 3);
  context.restore();
}

/** Pauses after each row. */
function* eachSquare(
  { context, view: { size, scene }, camera }: Easel,
  stride: number,
  paint: (face: Face, row: number, col: number) => void,
): Generator<void> {
  const height = (camera.span * context.canvas.height) / context.canvas.width;
  for (let row = Math.max(0, Math.floor(camera.top)); row < Math.min(size.rows, camera.top + height); row += stride) {
    const end = Math.min(size.cols, camera.left + camera.span);
    for (let col = Math.max(0, Math.floor(camera.left)); col < end; col += stride)
      paint(scene.faceOf([row, col]), row, col);
    yield;
  }
}

const groundColours = ({ tour }: View): readonly [light: string, dark: string] =>
  tour ? ["--light-tour-square", "--dark-tour-square"] : ["--light-square", "--dark-square"];

function paintBackdrop({ context, view, colour }: Easel): void {
  context.fillStyle = colour(groundColours(view)[0]);
  context.fillRect(0, 0, view.size.cols, view.size.rows);
}

const dotOf = (piece: PieceName): string =>
  piece === "knight" ? "--trail" : (SHAPES[piece][0].fill ?? "--dark-square");

function* paintGround(easel: Easel, side: number): Generator<void> {
  const { context, view, colour } = easel;
  const [light, dark] = groundColours(view);
  const fill = (variable: string, row: number, col: number, inset = 0): void => {
    context.fillStyle = colour(variable);
    context.fillRect(col + inset, row + inset, 1 - 2 * inset, 1 - 2 * inset);
  };
  yield* eachSquare(easel, 1, ({ ground, mark, piece }, row, col) => {
    if (ground === "hole") context.clearRect(col, row, 1, 1);
    else if (ground === "barred") fill("--barred", row, col);
    else if (isDark([row, col], view.size)) fill(dark, row, col);
    if (ground === "first") fill("--trail", row, col);
    if (mark) fill(MARK_COLOURS[mark] ?? "--hint", row, col);
    if (mark && side >= LEAST_SIDE.shape) fill(light, row, col, 0.1);
    if (piece && side < LEAST_SIDE.shape) fill(dotOf(piece), row, col, 0.2);
  });
}

const HOLE = "hole";

/** The one colour of a square that is too small for more, if it has any. */
function speckOf({ ground, mark, piece }: Face): string | undefined {
  if (mark && piece !== "knight") return MARK_COLOURS[mark] ?? "--hint";
  if (piece) return piece === "pawn" ? "--far-pawn" : dotOf(piece);
  return ground === "hole" ? HOLE : ground === "first" ? "--trail" : ground === "barred" ? "--barred" : undefined;
}

/** Squares of one colour in a row are one rectangle, since a canvas takes its time over each. */
function* paintSpecks(easel: Easel, side: number): Generator<void> {
  const { context, colour } = easel;
  const stride = Math.ceil(LEAST_DOT / side);
  let run = { speck: speckOf({}), row: 0, from: 0, to: 0 };
  const finishRun = (): void => {
    const { speck, row, from, to } = run;
    if (speck === HOLE) context.clearRect(from, row, to - from, stride);
    else if (speck) {
      context.fillStyle = colour(speck);
      context.fillRect(from, row, to - from, stride);
    }
  };
  yield* eachSquare(easel, stride, (face, row, col) => {
    const speck = speckOf(face);
    if (speck !== run.speck || row !== run.row) {
      finishRun();
      run = { speck, row, from: col, to: col };
    }
    run.to += stride;
  });
  finishRun();
}

/** Yields the share of the line that is drawn. */
function* paintLine({ context, view, camera, colour }: Easel, side: number): Generator<number> {
  const { left, top, span } = camera;
  const bottom = top + context.canvas.height / side;
  for (const { pen, from, to } of stretchesOf(view)) {
    for (let step = from; step < to; step += MOVES_A_STROKE) {
      context.beginPath();
      for (const [x1, y1, x2, y2] of segmentsOf(view, step, Math.min(to, step + MOVES_A_STROKE))) {
        if (Math.max(x1, x2) < left || Math.min(x1, x2) > left + span) continue;
        if (Math.max(y1, y2) < top || Math.min(y1, y2) > bottom) continue;
        context.moveTo(x1, y1);
        context.lineTo(x2, y2);
      }
      context.lineWidth = Math.max(0.08, Math.min(0.2, 1 / side));
      context.strokeStyle = colour(!view.tour ? "--route" : pen === "first" ? "--first-pen" : "--second-pen");
      context.stroke();
      yield step / view.scene.path.length;
    }
  }
}

/** Each value is how much of the path has been drawn, from 0 to 1, where that has changed. */
export function* paintBoard(easel: Easel): Generator<unknown> {
  const { context, camera } = easel;
  const side = context.canvas.width / camera.span;
  context.setTransform(side, 0, 0, side, -camera.left * side, -camera.top * side);
  context.lineCap = context.lineJoin = "round";
  paintBackdrop(easel);
  yield* side < LEAST_SIDE.chequer ? paintSpecks(easel, side) : paintGround(easel, side);
  yield* paintLine(easel, side);
  if (side < LEAST_SIDE.shape) return;
  yield* eachSquare(easel, 1, ({ piece, isEnd, number, ground }, row, col) => {
    if (piece) paintPiece(easel, piece, row, col);
    if (isEnd) paintPiece(easel, "flag", row, col);
    if (easel.view.tour?.hidesNumbers && ground !== "first") return;
    if (number !== undefined && side >= LEAST_SIDE.number * devicePixelRatio) paintNumber(easel, number, row, col);
  });
}
