import { GaveUpError } from "../base/errors.js";
import { ints } from "../base/ints.js";
import { hasSquare, MAX_SHAPED_SQUARES } from "../board/board.js";
import { type Box, boundingBox, transformInBox } from "../board/geometry.js";
import { changesColour, type Move } from "../board/movement.js";
import { cellOf, darkness, type Square, squareOf } from "../board/square.js";
import { TRANSFORMS, type Transform } from "../board/transform.js";
import type { Problem } from "../rules/problem.js";
import { sidesOf } from "./connectivity.js";
import { edgeBetween, type Graph, graphFromEdges } from "./graph.js";
import { listMoves } from "./list-moves.js";
import { type Permutation, samePermutation } from "./permutations.js";

/** Twice what a knight has on the largest shaped board. */
const MOST_ARCS = 16 * MAX_SHAPED_SQUARES;
/** Up to this many vertices are sorted by insertion. */
const MOST_INSERTED = 32;

/** Whether the problem is small enough to have a graph. Larger ones are answered by theorem or construction, or not at all. */
export function fitsGraph({ squares, movement }: Problem): boolean {
  return squares <= MAX_SHAPED_SQUARES && squares * movement.piece.offsets.length <= MOST_ARCS;
}

/**
 * A problem as the engine reads it. The squares to visit are the vertices, numbered in reading order, and the moves
 * that the rules allow are the edges. What costs a pass over the board is worked out when it is first asked for.
 */
export class MoveGraph {
  readonly problem: Problem;
  readonly order: number;
  /** By vertex, its cell. */
  readonly cells: Int32Array;
  /** Each edge once, as two vertices. */
  readonly moves: Int32Array;
  /** The same memory as `moves`, with room after them for one edge more than there are vertices. */
  readonly withRoom: Int32Array;
  /** The vertices of `start` and `end`, or -1. */
  readonly start: number;
  readonly end: number;
  /** By cell, its vertex, or -1 if it is not a square to visit. */
  private readonly vertexAt: Int32Array;
  private lazyGraph: Graph | undefined;
  private lazyColours: Int32Array | null | undefined;
  private lazyBox: Box | undefined;

  constructor(problem: Problem) {
    if (!fitsGraph(problem)) throw new GaveUpError("memory");
    const { rows, cols, mask } = problem.board;
    const vertexAt = ints(rows * cols);
    const cells = ints(problem.squares + 1);
    let order = 0;
    for (let cell = 0; cell < vertexAt.length; cell++) {
      const isPresent = mask === null ? 1 : mask[cell];
      cells[order] = cell;
      vertexAt[cell] = order | (isPresent - 1);
      order += isPresent;
    }
    this.problem = problem;
    this.order = order;
    this.cells = cells.subarray(0, order);
    this.vertexAt = vertexAt;
    const { ends, length } = listMoves(problem, this.cells, vertexAt);
    this.moves = ends.subarray(0, length);
    this.withRoom = ends;
    this.start = this.vertex(problem.start);
    this.end = this.vertex(problem.end);
  }

  get graph(): Graph {
    this.lazyGraph ??= graphFromEdges(this.order, this.moves);
    return this.lazyGraph;
  }

  /**
   * By vertex, 0 or 1, such that every move changes it; null if the graph has an odd cycle.
   * If the piece changes the colour of its square, 1 is dark.
   */
  get colours(): Int32Array | null {
    if (this.lazyColours === undefined) this.lazyColours = this.findColours();
    return this.lazyColours;
  }

  /** The edges that `require` asks for. */
  get required(): number[] {
    const edges: number[] = [];
    for (const move of this.problem.movement.required.values()) edges.push(this.edge(move));
    return edges;
  }

  square(vertex: number): Square {
    return squareOf(this.cells[vertex], this.problem.board);
  }

  /** -1 for no square, or for one that is not to be visited. */
  vertex(square: Square | null): number {
    const { board } = this.problem;
    return square && hasSquare(board, square) ? this.vertexAt[cellOf(square, board)] : -1;
  }

  /** -1 if the rules allow no such move. Both squares are ones to visit. */
  edge([from, to]: Move): number {
    return edgeBetween(this.graph, this.vertex(from), this.vertex(to));
  }

  cellsAt(vertices: Int32Array): Uint32Array {
    return new Uint32Array(vertices).map((vertex) => this.cells[vertex]);
  }

  verticesAt(cells: Uint32Array): Int32Array {
    return new Int32Array(cells).map((cell) => this.vertexAt[cell]);
  }

  /** The squares of the vertices, in reading order. Vertices that a search has added, such as an apex, are left out. */
  squaresAt(vertices: readonly number[]): Square[] {
    const own = this.inReadingOrder(vertices);
    const squares: Square[] = [];
    for (let at = 0; at < own.length; at++) squares.push(this.square(own[at]));
    return squares;
  }

  /** The same as vertices. Reasons name squares by the thousand, a few at a time, and `sort` is slow to start. */
  inReadingOrder(vertices: readonly number[]): ArrayLike<number> {
    if (vertices.length > MOST_INSERTED) return new Int32Array(vertices.filter((vertex) => vertex < this.order)).sort();
    const own: number[] = [];
    for (const vertex of vertices) {
      if (vertex >= this.order) continue;
      let at = own.length;
      for (; at > 0 && own[at - 1] > vertex; at--) own[at] = own[at - 1];
      own[at] = vertex;
    }
    return own;
  }

  /** Where each vertex lands when the shape is turned or reflected about its centre, or -1 outside the shape. */
  image(transform: Transform): Permutation {
    this.lazyBox ??= boundingBox(this.squares());
    const box = this.lazyBox;
    return this.cells.map((_, vertex) => this.vertex(transformInBox(this.square(vertex), box, transform)));
  }

  /** What the transforms that map the shape onto itself, and are wanted, do to it: each permutation once. */
  shapeSymmetries(isWanted = (_image: Permutation, _transform: Transform): boolean => true): Permutation[] {
    const images = TRANSFORMS.map((transform) => this.image(transform)).filter(
      (image, at) => !image.includes(-1) && isWanted(image, TRANSFORMS[at]),
    );
    return images.filter((image, at) => images.findIndex((other) => samePermutation(image, other)) === at);
  }

  private *squares(): Generator<Square> {
    for (let vertex = 0; vertex < this.order; vertex++) yield this.square(vertex);
  }

  private findColours(): Int32Array | null {
    const { movement, board } = this.problem;
    if (!changesColour(movement, board)) {
      const { sideOf, isBipartite } = sidesOf(this.graph);
      return isBipartite ? sideOf : null;
    }
    const { rows, cols } = board;
    const dark = ints(this.order);
    for (let vertex = 0; vertex < this.order; vertex++) {
      const row = Math.floor(this.cells[vertex] / cols);
      dark[vertex] = darkness(row, this.cells[vertex] - row * cols, rows);
    }
    return dark;
  }
}
