import type { Square } from "../../board/square.js";
import type { Attempt } from "./attempt.js";
import { type Detour, entries, exits, type Piece, Pieces } from "./pieces.js";
import type { Region } from "./region.js";
import { DOWN, LEFT, RIGHT, SIDES, type Tile, Tiling, UP } from "./tiling.js";

const NOWHERE = -1;

/**
 * Fills `cells` with a path through the region, from one square to another. False if this attempt fails.
 *
 * The tiles form a comb: its spine is the file of the first square, and each band hangs from the spine. The path goes
 * along the comb from the first square's tile to the last's, one piece a tile, and takes in every other branch as a
 * detour. The length of a detour is the area of its branch, so each piece is written once, straight into its place.
 */
export function weave(cells: Uint32Array, region: Region, from: Square, to: Square, attempt: Attempt): boolean {
  const loom = new Loom(cells, new Tiling(region, from, attempt), from, attempt);
  return loom.layRoute(from, to) && loom.layDetours();
}

/** A piece that has yet to be written, and the index of `cells` at which it begins. */
interface Placement {
  readonly piece: Piece;
  readonly tile: Tile;
  readonly at: number;
}

interface Branch {
  readonly detour: Detour;
  readonly tile: Tile;
  readonly squares: number;
}

class Loom {
  private readonly cells: Uint32Array;
  private readonly tiling: Tiling;
  private readonly root: Tile;
  private readonly attempt: Attempt;
  private readonly pieces: Pieces;
  private readonly pending: Placement[] = [];

  constructor(cells: Uint32Array, tiling: Tiling, from: Square, attempt: Attempt) {
    this.cells = cells;
    this.tiling = tiling;
    this.root = tiling.tileOf(from);
    this.attempt = attempt;
    this.pieces = new Pieces(attempt);
  }

  layRoute(from: Square, to: Square): boolean {
    const { tiling, pieces } = this;
    const last = tiling.tileOf(to);
    const goal = [within(last, to)];
    let tile = this.root;
    let side = sideTowards(tile, last);
    let piece = pieces.between(tile, [within(tile, from)], side === NOWHERE ? goal : exits(tile, side));
    for (let at: number | null = 0; piece !== null; ) {
      at = this.write({ piece, tile, at }, side);
      if (at === null) return false;
      const next = side === NOWHERE ? null : tiling.beside(tile, side);
      if (next === null) return true;
      const exitSide = sideTowards(next, last);
      piece =
        exitSide === NOWHERE
          ? pieces.between(next, entries(piece, tile, next), goal)
          : pieces.sequel(piece, tile, side, next, exitSide);
      tile = next;
      side = exitSide;
    }
    return false;
  }

  layDetours(): boolean {
    for (let placement = this.pending.pop(); placement; placement = this.pending.pop()) {
      if (this.write(placement, NOWHERE) === null) return false;
    }
    return true;
  }

  /** Writes a piece with gaps for its branches, but for the one that the route takes, and returns where it ends. */
  private write({ piece, tile, at }: Placement, routeSide: number): number | null {
    const branches: Branch[] = [];
    for (let side = 0; side < SIDES.length; side++) {
      const next = side !== routeSide && this.leadsOutwards(tile, side) ? this.tiling.beside(tile, side) : null;
      if (next === null) continue;
      const detour = this.pieces.detour(piece, tile, side, next);
      if (detour === null) return null;
      branches.push({ detour, tile: next, squares: this.tiling.squaresBeyond(tile, side) });
    }
    if (branches.length > 1) branches.sort((a, b) => a.detour.after - b.detour.after);

    const { cells } = this;
    const { offsets } = piece;
    const corner = tile.top * this.attempt.stride + tile.left;
    let shift = at;
    let step = 0;
    for (const branch of branches) {
      for (const { after } = branch.detour; step < after; step++) cells[shift + step] = corner + offsets[step];
      this.pending.push({ piece: branch.detour.piece, tile: branch.tile, at: shift + step });
      shift += branch.squares;
    }
    for (; step < offsets.length; step++) cells[shift + step] = corner + offsets[step];
    this.attempt.budget.spend(offsets.length >> 3);
    return shift + step;
  }

  /** Whether the comb goes on from the tile by this side, away from the first square. */
  private leadsOutwards({ band, file }: Tile, side: number): boolean {
    const { root } = this;
    if (side === LEFT) return file <= root.file;
    if (side === RIGHT) return file >= root.file;
    return file === root.file && (side === UP ? band <= root.band : band >= root.band);
  }
}

function sideTowards(tile: Tile, goal: Tile): number {
  if (tile.band !== goal.band) return tile.band > goal.band ? UP : DOWN;
  if (tile.file !== goal.file) return tile.file > goal.file ? LEFT : RIGHT;
  return NOWHERE;
}

function within({ top, left }: Tile, [row, col]: Square): Square {
  return [row - top, col - left];
}
