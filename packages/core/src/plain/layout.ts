import { moveGraph } from "../board/move-graph.js";
import type { Problem } from "../board/rules.js";
import { cellOf, type Square, squareOf } from "../board/square.js";
import { type Graph, graphFromEdges } from "../search/graph.js";
import type { Circuit } from "./circuit.js";

/** A problem's squares and moves, as a person sees them: with no apex. */
export interface Layout {
  readonly problem: Problem;
  readonly graph: Graph;
  /** By vertex, its cell. */
  readonly cells: Int32Array;
  /** The vertices of `start` and `end`, or -1. */
  readonly start: number;
  readonly end: number;
}

export function layoutOf(problem: Problem): Layout {
  const { cells, vertexAt, moves } = moveGraph(problem.board);
  const vertexOf = (square: Square | null): number => (square ? vertexAt[cellOf(square, problem.board)] : -1);
  const graph = graphFromEdges(cells.length, moves);
  return { problem, graph, cells, start: vertexOf(problem.start), end: vertexOf(problem.end) };
}

export function withoutApexes({ problem, cells, moves, start, end }: Circuit): Layout {
  return { problem, graph: graphFromEdges(cells.length, moves), cells, start, end };
}

/** The squares of the vertices, in reading order. Apexes are left out. */
export function squaresAt(
  { problem, cells }: Pick<Layout, "problem" | "cells">,
  vertices: readonly number[],
): Square[] {
  const own = vertices.filter((vertex) => vertex < cells.length).sort((a, b) => a - b);
  return own.map((vertex) => squareOf(cells[vertex], problem.board));
}

export function verticesWhere(order: number, isWanted: (vertex: number) => boolean): number[] {
  const vertices: number[] = [];
  for (let vertex = 0; vertex < order; vertex++) if (isWanted(vertex)) vertices.push(vertex);
  return vertices;
}
