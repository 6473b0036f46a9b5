import { boardFromMask } from "../../board/board.js";
import { type Size, type Square, squareOf } from "../../board/square.js";
import type { Attempt } from "./attempt.js";
import { Block, type Link } from "./block.js";
import { isInRegion, type Region } from "./region.js";

/** The side of most tiles: the least even length at which a block of three rows has the paths that joining needs. */
const SIDE = 8;

/** A rectangle of the region, and the block that stands for every tile like it. */
export interface Tile extends Size {
  /** Its place among the tiles. */
  readonly band: number;
  readonly file: number;
  /** Its first row and column. */
  readonly top: number;
  readonly left: number;
  readonly block: Block;
  /** Equal for tiles with the same block, and below KINDS. */
  readonly kind: number;
}

export const KINDS = 512;

/** The four ways from a tile to the next, as [bands down, files right]. */
export const SIDES: readonly Square[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
export const [UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 3];

/**
 * Cuts a region into a grid of tiles. One of them, the hub, holds the links and holes, or else a given square.
 * Only the hub's band and file may be odd, so every other tile has as many light squares as dark.
 */
export class Tiling {
  private readonly region: Region;
  /** Band b has the rows from rowCuts[b] up to rowCuts[b + 1], and the same for files and columns. */
  private readonly rowCuts: Int32Array;
  private readonly colCuts: Int32Array;
  private readonly hub: Square;
  private readonly blocks: (Block | undefined)[] = new Array(KINDS);

  constructor(region: Region, square: Square, attempt: Attempt) {
    const { links = [], holes = [] } = region;
    const irregular = [...links.flat(), ...holes];
    const held = irregular.length > 0 ? irregular : [square];
    const lines = (axis: number): number[] => held.map((each) => each[axis]);
    this.region = region;
    this.rowCuts = cutsAround(lines(0), region.rows, attempt);
    this.colCuts = cutsAround(lines(1), region.cols, attempt);
    this.hub = this.placeOf(held[0]);
  }

  tileOf(square: Square): Tile {
    return this.tile(...this.placeOf(square));
  }

  /** The next tile on one side, or null at the region's edge. */
  beside(tile: Tile, side: number): Tile | null {
    const band = tile.band + SIDES[side][0];
    const file = tile.file + SIDES[side][1];
    const isInside = band >= 0 && band < this.rowCuts.length - 1 && file >= 0 && file < this.colCuts.length - 1;
    return isInside ? this.tile(band, file) : null;
  }

  /** The number of squares past a tile: in all the bands above or below it, or in its own band to the left or right. */
  squaresBeyond({ band, file, top, left, rows, cols }: Tile, side: number): number {
    const { region, hub } = this;
    const isVertical = side === UP || side === DOWN;
    const toHub = isVertical
      ? (hub[0] - band) * SIDES[side][0]
      : hub[0] === band
        ? (hub[1] - file) * SIDES[side][1]
        : 0;
    const area = isVertical
      ? region.cols * (side === UP ? top : region.rows - top - rows)
      : rows * (side === LEFT ? left : region.cols - left - cols);
    return (region.lane === undefined ? area : area / 2) - (toHub > 0 ? (region.holes?.length ?? 0) : 0);
  }

  private placeOf([row, col]: Square): Square {
    return [this.rowCuts.findIndex((cut) => cut > row) - 1, this.colCuts.findIndex((cut) => cut > col) - 1];
  }

  private tile(band: number, file: number): Tile {
    const top = this.rowCuts[band];
    const left = this.colCuts[file];
    const rows = this.rowCuts[band + 1] - top;
    const cols = this.colCuts[file + 1] - left;
    const isHubBand = band === this.hub[0];
    const isHubFile = file === this.hub[1];
    // Sides off the hub's lines are from 8 to 14. A lane's squares shift with the colour of the tile's corner.
    const shift = this.region.lane === undefined ? 0 : (top + left) % 2;
    const kind = ((isHubBand ? 0 : rows) * 16 + (isHubFile ? 0 : cols)) * 2 + shift;
    const block = this.blocks[kind] ?? this.blockAt(top, left, { rows, cols }, isHubBand && isHubFile);
    this.blocks[kind] = block;
    return { band, file, top, left, rows, cols, block, kind };
  }

  private blockAt(top: number, left: number, size: Size, isHub: boolean): Block {
    const mask = new Uint8Array(size.rows * size.cols).map((_, cell) => {
      const [row, col] = squareOf(cell, size);
      return Number(isInRegion([top + row, left + col], this.region));
    });
    const within = ([row, col]: Square): Square => [row - top, col - left];
    const links = isHub ? (this.region.links ?? []) : [];
    return new Block(
      boardFromMask(size, mask),
      links.map(([a, b]): Link => [within(a), within(b)]),
    );
  }
}

/** Cuts from 0 to `length`, into one part that holds all the lines `held` and even parts of at least SIDE. */
function cutsAround(held: readonly number[], length: number, { random, slack }: Attempt): Int32Array {
  const loosely = (lines: number): number => lines + random.below(slack + 1);
  const margin = (...limits: number[]): number => {
    const room = Math.min(...limits);
    return room < SIDE ? 0 : room - (room % 2);
  };
  const spare = length - loosely(SIDE);
  const before = margin(Math.min(...held) - loosely(0), spare);
  const after = margin(length - loosely(Math.max(...held) + 1), spare - before);

  const partsBefore = Math.floor(before / SIDE);
  const cuts = new Int32Array(partsBefore + Math.floor(after / SIDE) + 2);
  for (let part = 1; part < cuts.length - 1; part++) {
    const pastHub = part - partsBefore;
    cuts[part] = pastHub <= 0 ? before + pastHub * SIDE : length - after + (pastHub - 1) * SIDE;
  }
  cuts[cuts.length - 1] = length;
  return cuts;
}
