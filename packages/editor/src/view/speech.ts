// The scene in words, for someone who cannot see it.
import { type Square, squareName } from "@knight/core";
import { capitalised, grouped, sizeName } from "@knight/core/internal";
import type { Piece } from "../model/drawing.js";
import type { Model } from "../model/model.js";
import * as say from "../say.js";
import { type Mark, type Scene, sceneOf } from "./scene.js";

const MOST_NAMED = 64;

const PIECES: readonly Piece[] = [
  "knight",
  "pawn",
  "blocker",
  "guard-queen",
  "guard-rook",
  "guard-bishop",
  "guard-knight",
];

function nameOf(piece: Piece | "end"): string {
  if (piece === "knight" || piece === "pawn" || piece === "blocker" || piece === "end") return say.speech[piece]();
  return say.speech.guard({ piece: piece.slice("guard-".length) });
}

function meaningOf(mark: Mark): string {
  if (mark === "pen") return say.grid.goOn();
  if (mark === "add-pawn") return say.speech.addPawn();
  if (mark === "remove-pawn") return say.speech.removePawn();
  return mark === "move-knight" ? say.speech.moveKnight() : say.speech[mark]();
}

/** Such as "f5, pawn, number 3". Pass the scene when describing many. */
export function describeSquare(model: Model, square: Square, scene: Scene = sceneOf(model)): string {
  const { piece, number, mark, ground, isEnd } = scene.faceOf(square);
  const parts = [
    piece && nameOf(piece),
    isEnd && say.speech.theEnd(),
    (ground === "hole" || ground === "trail" || ground === "barred") && say.speech[ground](),
    number !== undefined && say.speech.number({ number }),
    ground === "given" && say.grid.isGiven(),
    mark && meaningOf(mark),
  ].filter(Boolean);
  return [squareName(square, model.board), ...(parts.length > 0 ? parts : [say.speech.empty()])].join(", ");
}

/** Such as "8x8 board. Knight on a1. Pawns on a5, b3." */
export function describePosition(model: Model, scene: Scene = sceneOf(model)): string {
  const { board } = model;
  const places = new Map<Piece | "end", Square[]>([...PIECES, "end" as const].map((name) => [name, []]));
  const numbers: string[] = [];
  for (let row = 0; row < board.rows; row++) {
    for (let col = 0; col < board.cols; col++) {
      const { piece, isEnd, number } = scene.faceOf([row, col]);
      if (number && board.clues) numbers[number] = `${number} ${squareName([row, col], board)}`;
      if (piece) places.get(piece)?.push([row, col]);
      if (isEnd) places.get("end")?.push([row, col]);
    }
  }
  const lists = [...places]
    .filter(([, squares]) => squares.length > 0)
    .map(([piece, all]) => {
      const first = all
        .slice(0, MOST_NAMED)
        .map((square) => squareName(square, board))
        .join(", ");
      const last = all.length > MOST_NAMED && say.term.more({ count: grouped(all.length - MOST_NAMED) });
      const squares = last ? say.term.and({ first, last }) : first;
      return say.speech.pieces({ name: capitalised(nameOf(piece)), isOne: all.length === 1, squares });
    });
  if (numbers.length > 0) lists.push(say.grid.numbers({ list: numbers.filter(Boolean).join(", ") }));
  return [say.speech.board({ size: sizeName(board) }), ...lists].join(" ");
}
