// The scene in characters. Every tint comes with one, so nothing depends on colour.
import { type Square, sameSquare } from "@knight/core";
import { type Face, type Findings, type Ground, type Mark, type Model, type Piece, sceneOf } from "@knight/editor";
import { numberedMoves } from "../state/moves.js";

export type Tint = "knight" | "good" | "bad" | "hint" | "barred" | "trail" | "first-half" | "second-half" | "hole";

export interface Glyph {
  readonly piece?: string;
  readonly number?: number;
  readonly mark?: string;
  readonly tint?: Tint;
}

export interface Glyphs {
  readonly glyphOf: (square: Square) => Glyph;
  /** No square's number is larger. */
  readonly highestNumber: number;
}

const PIECES: Record<Piece, Glyph> = {
  knight: { piece: "♞", tint: "knight" },
  pawn: { piece: "♟" },
  blocker: { mark: "#", tint: "hole" },
  "guard-queen": { piece: "♕", tint: "bad" },
  "guard-rook": { piece: "♖", tint: "bad" },
  "guard-bishop": { piece: "♗", tint: "bad" },
  "guard-knight": { piece: "♘", tint: "bad" },
};

export const MARKS = {
  guilty: { mark: "!", tint: "bad" },
  move: { mark: "•", tint: "good" },
  start: { mark: "*", tint: "good" },
  "add-pawn": { mark: "+", tint: "good" },
  "remove-pawn": { mark: "-", tint: "good" },
  "move-knight": { mark: "*", tint: "good" },
  look: { mark: "?", tint: "hint" },
  why: { mark: "*", tint: "hint" },
  hint: { mark: "✓", tint: "hint" },
  undone: { mark: "✗", tint: "bad" },
  pen: { mark: ">", tint: "good" },
} as const satisfies Record<Mark, Glyph>;

const GROUNDS: Record<Ground, Glyph> = {
  hole: { mark: "#", tint: "hole" },
  trail: { tint: "trail" },
  barred: { mark: "×", tint: "barred" },
  given: { tint: "trail" },
  first: { tint: "good" },
  "first-half": { tint: "first-half" },
  "second-half": { tint: "second-half" },
};

const END: Glyph = { mark: "◎" };
const NOTHING: Glyph = {};

/** A mark covers the end's sign, which covers a piece's, which covers the ground's. */
function glyphOfFace({ piece, number, mark, ground, isEnd }: Face): Glyph {
  const above: Glyph = mark ? MARKS[mark] : isEnd ? END : NOTHING;
  const standing = piece ? PIECES[piece] : NOTHING;
  const below = ground ? GROUNDS[ground] : NOTHING;
  return {
    piece: standing.piece,
    number,
    mark: above.mark ?? standing.mark ?? (standing.tint ? undefined : below.mark),
    tint: above.tint ?? standing.tint ?? below.tint,
  };
}

export function glyphsOf(model: Model, known: Findings): Glyphs {
  const { faceOf, highestNumber } = sceneOf(model, known);
  const moves = numberedMoves(model);
  if (moves.length === 0) return { highestNumber, glyphOf: (square) => glyphOfFace(faceOf(square)) };
  // A legal move has its key in place of its mark.
  const glyphOf = (square: Square): Glyph => {
    const face = faceOf(square);
    const number = moves.findIndex((move) => sameSquare(move, square)) + 1 || undefined;
    if (face.mark !== "move") return glyphOfFace({ ...face, number });
    return { ...glyphOfFace({ ...face, number, mark: undefined }), tint: MARKS.move.tint };
  };
  return { highestNumber: moves.length, glyphOf };
}
