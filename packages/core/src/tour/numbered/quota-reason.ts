// Splits between the halves that plain arithmetic rules out.

import { isFlatKnight, reachOf } from "../../board/movement.js";
import type { Square } from "../../board/square.js";
import type { MoveGraph } from "../../graph/move-graph.js";
import type { Problem } from "../../rules/problem.js";
import { nameOf } from "../../rules/problem.js";
import { laneOf } from "../rectangle/region.js";
import { halfwayImage, type Kind, squareColours } from "../symmetric/kinds.js";
import type { Quota } from "./numbering.js";

/** A sentence, or null. */
export function quotaReason(problem: Problem, quotas: readonly Quota[]): string | null {
  const total = problem.squares;
  const half = total >> 1;
  const sum = (marks: Uint8Array): number => marks.reduce((count, mark) => count + mark, 0);
  /** The fewest and the most marked items there can be, when `drawn` are drawn from `size`. */
  const range = (drawn: number, size: number, marked: number) => [
    Math.max(0, drawn - size + marked),
    Math.min(drawn, marked),
  ];
  const between = (least: number, most: number): string =>
    least === most ? `exactly ${least}` : `from ${least} to ${most}`;

  for (const quota of quotas) {
    const { name, wanted, inside } = quota;
    const [least, most] = range(half, total, sum(inside));
    if (wanted < least || wanted > most) {
      return `Of the first ${half} squares, ${between(least, most)} must lie in the ${name} half, not ${wanted}.`;
    }
    const reason = distanceReason(problem, quota, sum(inside)) ?? laneReason(problem, quota);
    if (reason) return reason;
  }
  if (quotas.length < 2) return null;

  const [top, left] = quotas;
  const corner = sum(top.inside.map((mark, vertex) => mark & left.inside[vertex]));
  const above = range(top.wanted, sum(top.inside), corner);
  const below = range(half - top.wanted, total - sum(top.inside), sum(left.inside) - corner);
  const [least, most] = [above[0] + below[0], above[1] + below[1]];
  if (left.wanted >= least && left.wanted <= most) return null;
  return `With ${top.wanted} of the first ${half} squares in the top half, ${between(least, most)} must lie in the left half, not ${left.wanted}.`;
}

/**
 * On a full board four lines wide, outer squares lead only to inner ones. So a tour first covers the outer squares of one
 * colour and the inner ones of the other: of each crosswise line, the first two squares and the last two by turns.
 */
function laneReason({ board, movement, start, end }: Problem, { name, axis, wanted }: Quota): string | null {
  const across = [board.rows, board.cols].indexOf(4);
  const length = across === 0 ? board.cols : board.rows;
  // Joining the ends of the lines changes nothing, as long as each move still changes colour.
  const unjoined = length % 2 === 0 ? { [across === 0 ? "wrapsColumns" : "wrapsRows"]: false } : {};
  if (board.mask !== null || across < 0 || !isFlatKnight({ ...movement, ...unjoined })) return null;
  const lanes = start ? [laneOf(start, board)] : end ? [1 - laneOf(end, board)] : [1, 0];
  const counts = new Set(lanes.map((lane) => 2 * ((length + (axis === across ? 1 - lane : 0)) >> 1)));
  if (counts.has(wanted)) return null;
  const rule =
    "On a board four lines wide, a tour first covers the outer squares of one colour and the inner ones of the other";
  return `${rule}, which puts ${[...counts].join(" or ")} in the ${name} half, not ${wanted}.`;
}

/** A move crosses only so many lines, so an end that is far from the middle spends some squares on its own side. */
function distanceReason(problem: Problem, { name, axis, wanted }: Quota, capacity: number): string | null {
  const { board, movement, start, end, closed, squares } = problem;
  const boundary = (axis === 0 ? board.rows : board.cols) >> 1;
  const half = squares >> 1;
  const parts = [
    { label: `first ${half}`, length: half, inside: wanted, own: start, other: end },
    { label: `last ${squares - half}`, length: squares - half, inside: capacity - wanted, own: end, other: start },
  ];
  for (const { label, length, inside, own, other } of parts) {
    const square: Square | null = own ?? (closed ? other : null);
    if (!square) continue;
    const isInside = square[axis] < boundary;
    const lines = isInside ? boundary - square[axis] : square[axis] - boundary + 1;
    const spent = Math.min(length, Math.max(1, Math.ceil(lines / reachOf(movement, axis))) - (own ? 0 : 1));
    const allowed = isInside ? inside : length - inside;
    if (spent <= allowed) continue;
    const where = `${isInside ? "in" : "outside"} the ${name} half`;
    return `A tour that ${square === start ? "starts" : "ends"} on ${nameOf(problem, square)} has at least ${spent} of its ${label} squares ${where}, but this split allows ${allowed}.`;
  }
  return null;
}

/**
 * Where a symmetry carries each square half way round the tour, the first half has one square of every pair that it
 * exchanges. Each pair then offers two ways to add to the counts; this says whether any choice of them meets the quotas.
 */
export function pairsCanMeet(kind: Kind, quotas: readonly Quota[]): boolean {
  const partner = halfwayImage(kind);
  if (!partner || quotas.length === 0) return true;
  const [first, second] = [quotas[0], quotas[quotas.length - 1]];
  // What is still wanted after the choices that add least to `first`, or failing that to `second`.
  let [x, y] = [first.wanted, second.wanted];
  const gains = { x: 0, y: 0, both: 0, traded: 0 };
  partner.forEach((other, vertex) => {
    const dx = first.inside[other] - first.inside[vertex];
    const dy = second.inside[other] - second.inside[vertex];
    if ((dx || dy || other - vertex) < 0) return;
    x -= first.inside[vertex];
    y -= second.inside[vertex];
    if (dx === 0) gains.y += dy;
    else gains[dy === 0 ? "x" : dy > 0 ? "both" : "traded"]++;
  });
  for (let both = 0; both <= gains.both; both++) {
    const least = Math.max(0, x - both - gains.x, both - y);
    const most = Math.min(gains.traded, x - both, both - y + gains.y);
    if (least <= most) return true;
  }
  return false;
}

/**
 * Where each such pair has a square of either colour, one inside a quota's half and one outside, every other choice
 * changes both that count and the number of dark squares by one. An end fixes the latter, and so the count's parity.
 */
export function parityReason(moves: MoveGraph, kind: Kind, quotas: readonly Quota[]): string | null {
  const { problem, order } = moves;
  const dark = squareColours(moves);
  const partner = halfwayImage(kind);
  const square = problem.start ?? problem.end;
  if (!partner || !square || !dark || dark[0] === dark[partner[0]]) return null;
  const startsDark = dark[moves.vertex(square)] ^ Number(!problem.start);
  const darkInFirstHalf = (order >> 2) + startsDark;
  for (const { name, wanted, inside } of quotas) {
    if (partner.some((other, vertex) => inside[other] === inside[vertex])) continue;
    const parity = inside.reduce((sum, mark, vertex) => sum + (mark & (1 - dark[vertex])), darkInFirstHalf) % 2;
    if (wanted % 2 === parity) continue;
    const rule =
      "The first half of such a tour alternates in colour, and has one square from each pair that the symmetry exchanges";
    const from = `${problem.start ? "starts" : "ends"} on ${nameOf(problem, square)}`;
    return `${rule}. If the tour ${from}, that puts an ${parity ? "odd" : "even"} number in the ${name} half, not ${wanted}.`;
  }
  return null;
}
