// The ways in which a tour can be symmetric. A symmetry either carries every square the same distance round the tour, or
// reverses it about two turning points: a square that it leaves in place, a move that it turns round, or an open tour's apex.

import { REFLECTIONS } from "../../board/geometry.js";
import { changesColour } from "../../board/movement.js";
import type { Transform } from "../../board/transform.js";
import type { Unsolvable } from "../../board/verdict.js";
import type { MoveGraph } from "../../graph/move-graph.js";
import { groupOf, involutionClasses, type Permutation, samePermutation } from "../../graph/permutations.js";
import { namesAt } from "../../reasons/naming.js";
import { capitalised } from "../../words/phrases.js";
import { refuted } from "../refuted.js";

export interface Kind {
  /** The turns and reflections that leave the tour unchanged, as made by `groupOf`. */
  readonly group: readonly Permutation[];
  /**
   * Those that reverse it, by class: one class in a group of two, and in a larger one a class for each turning point.
   * If there are none, the group is the powers of one element.
   */
  readonly reversals: readonly (readonly Permutation[])[];
}

/** Every way in which a whole group can leave a cycle unchanged. No cycle is of two of them. */
export function kindsUnder(group: readonly Permutation[]): Kind[] {
  const sizeOf = (...generators: Permutation[]): number => groupOf(group[0].length, generators).length;
  if (group.length === 1) return [{ group, reversals: [] }];
  const classes = involutionClasses(group);
  if (group.length === 2) return [[], classes].map((reversals) => ({ group, reversals }));
  if (classes.length === 1) {
    const generator = group.filter((element) => sizeOf(element) === group.length).slice(0, 1);
    return [{ group: groupOf(group[0].length, generator), reversals: [] }];
  }
  const pairs = classes.flatMap((first, at) => classes.slice(at + 1).map((second) => [first, second]));
  return pairs.filter(([[a], [b]]) => sizeOf(a, b) === group.length).map((reversals) => ({ group, reversals }));
}

/** The symmetry that carries every square half way round the tour, if the kind has one and never reverses. */
export function halfwayImage({ group, reversals }: Kind): Permutation | undefined {
  return reversals.length > 0 || group.length === 1 ? undefined : group[group.length / 2];
}

/** Whether a closed tour, as its vertices, is of a kind whose group has one generator. */
export function isOfKind({ group, reversals }: Kind, tour: Int32Array): boolean {
  const image = group[1] ?? group[0];
  const offset = tour.indexOf(image[tour[0]]);
  const way = reversals.length > 0 ? -1 : 1;
  return tour.every((vertex, step) => image[vertex] === tour[(offset + way * step + tour.length) % tour.length]);
}

/** Each is a kind, or a clause that says why it cannot be one. */
type Candidate = Kind | string;

/** The kinds of tour that have the symmetry that is asked for, or why there is none. There are more than four squares. */
export function kindsOf(moves: MoveGraph): Kind[] | Unsolvable {
  const { symmetry } = moves.problem;
  if (symmetry === null) return kindsUnder(groupOf(moves.order, []));
  const candidates = symmetry === "mirror" ? reflections(moves) : turns(moves);
  const kinds = candidates.filter((candidate) => typeof candidate !== "string");
  return kinds.length > 0 ? kinds : refuted(moves.problem, "theorem", `${capitalised(candidates.join("; and "))}.`);
}

function turns(moves: MoveGraph): Candidate[] {
  const { symmetry, closed } = moves.problem;
  const transform = symmetry === "quarter-turn" ? symmetry : "half-turn";
  const name = `a ${transform.replace("-", " ")}`;
  const image = moves.image(transform);
  const stray = image.indexOf(-1);
  if (stray >= 0) {
    const square = namesAt(moves, [stray]);
    return [
      `${name} takes ${square} off the squares to visit, so neither the shape nor a tour of it has that symmetry`,
    ];
  }

  const [forwards, backwards] = kindsUnder(groupOf(moves.order, [image]));
  const candidates: Candidate[] = [];
  if (symmetry !== "bergholtian") candidates.push(whyNotForwards(moves, forwards, name) ?? forwards);
  if (symmetry === "bergholtian" || symmetry === "half-turn") {
    const points = turningPoints(moves, image);
    const need = closed ? "two moves through the centre, or one and the centre itself" : "its middle at the centre";
    const fault = `a tour that a half turn reverses has ${need}, but this board has ${points > Number(!closed) ? "only one" : "no"} such square or move`;
    candidates.push(points >= 2 ? backwards : fault);
  }
  return candidates;
}

const AXES: Partial<Record<Transform, string>> = {
  mirror: "vertical axis",
  flip: "horizontal axis",
  transpose: "falling diagonal",
  "anti-transpose": "rising diagonal",
};

function reflections(moves: MoveGraph): Candidate[] {
  const { order, problem } = moves;
  const mirrors = REFLECTIONS.map((reflection) => ({ axis: AXES[reflection], image: moves.image(reflection) })).filter(
    ({ image }) => !image.includes(-1),
  );
  if (mirrors.length === 0) return ["no reflection maps the shape onto itself, so none does a tour of it"];
  // Squares in a line are their own reflection in it, but that does not exchange an open tour's ends.
  const none = groupOf(order, []);
  if (problem.closed && mirrors.some(({ image }) => samePermutation(image, none[0]))) return kindsUnder(none);

  return mirrors.flatMap(({ axis, image }): Candidate[] => {
    const [forwards, backwards] = kindsUnder(groupOf(order, [image]));
    const onAxis = image.filter((to, from) => to === from);
    const most = problem.closed ? 2 : 1;
    if (onAxis.length > most)
      return [`a mirrored tour has at most ${most} of its squares on its axis, but the ${axis} has ${onAxis.length}`];
    const colours = squareColours(moves);
    if (onAxis.length === 2 && colours && (colours[onAxis[0]] ^ colours[onAxis[1]]) !== (order / 2) % 2) {
      return [`the two squares on the ${axis} would be ${order / 2} moves apart, which their colours do not allow`];
    }
    const reversed = turningPoints(moves, image) >= 2 ? [backwards] : [];
    if (problem.closed && onAxis.length === 0) {
      return [whyNotForwards(moves, forwards, `reflection in the ${axis}`) ?? forwards, ...reversed];
    }
    return reversed.length > 0
      ? reversed
      : [`the tour's middle move would have to be its own reflection in the ${axis}, and none is`];
  });
}

/** How many places there are where a tour that `image` reverses could turn. */
function turningPoints({ moves, problem }: MoveGraph, image: Permutation): number {
  let points = Number(!problem.closed) + image.filter((to, from) => to === from).length;
  for (let at = 0; at < moves.length; at += 2) if (image[moves[at]] === moves[at + 1]) points++;
  return points;
}

/** A symmetry that keeps the direction moves each square one lap along the tour. */
function whyNotForwards(moves: MoveGraph, { group }: Kind, name: string): string | null {
  if (!moves.problem.closed) return `${name} cannot carry every square along an open tour, which has two ends`;
  const centre = group[1].findIndex((to, from) => to === from);
  if (centre >= 0) return `${name} leaves ${namesAt(moves, [centre])} in place, so it cannot carry it along the tour`;
  const colours = squareColours(moves);
  const lap = moves.order / group.length;
  const swapsColours = colours && colours[0] !== colours[group[1][0]];
  if (!colours || swapsColours === (lap % 2 === 1)) return null;
  const [does, needs] = swapsColours ? ["changes", "keep"] : ["keeps", "change"];
  return `${name} ${does} every square's colour, so it cannot carry a square ${lap} moves along the tour, which would ${needs} it`;
}

/** The graph's colours, where they are the ones that a person sees. */
export function squareColours({ problem, colours }: MoveGraph): Int32Array | null {
  return changesColour(problem.movement, problem.board) ? colours : null;
}

/**
 * Kinds whose counts, times their signs, add up to the number of tours that are of at least one of `kinds`.
 * Only those of different mirrors overlap, and only if they are closed: a tour of a shaped board can have two or four axes.
 */
export function inclusionExclusion(
  kinds: readonly Kind[],
  { order, problem }: MoveGraph,
): { kind: Kind; sign: number }[] {
  const terms = kinds.map((kind) => ({ kind, sign: 1 }));
  const groups = problem.closed ? [...new Set(kinds.map(({ group }) => group))] : [];
  for (let subset = 1; subset < 1 << groups.length; subset++) {
    const mirrors = groups.filter((_, index) => (subset >> index) & 1).map((group) => group[1]);
    if (mirrors.length < 2) continue;
    for (const kind of kindsUnder(groupOf(order, mirrors)))
      terms.push({ kind, sign: mirrors.length % 2 === 1 ? 1 : -1 });
  }
  return terms;
}
