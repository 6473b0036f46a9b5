// The reasoning by which people fill in a grid, weakest first. Each rule is sound, so a grid that the rules fill has no
// other completion. A rule may be left to run on while what it finds is written, since more numbers only allow less.
import { EASY, EXPERT, HARD, MEDIUM } from "../reasoning.js";
import type { Filling, Run } from "./filling.js";
import type { GridFactKind } from "./types.js";
import { LONGEST_RUN, placesIn } from "./ways.js";

/** A number and its square or, with no number, a contradiction. */
export interface Deduction {
  readonly kind: Exclude<GridFactKind, "choice" | "suppose">;
  readonly number: number;
  /** -1 where a run has no way. */
  readonly vertex: number;
  /** The squares that it rests on. For a trial, the one that was tried. */
  readonly grounds: readonly number[];
  /** The known number that it starts from, and the one that it leads to. */
  readonly run?: Run;
  /** What followed from a trial. The last is a contradiction. */
  readonly line?: readonly Deduction[];
}

type Rule = (filling: Filling) => Iterable<Deduction>;

/** The ways across so many blanks can be held in the head. */
const SHORT_RUN = 3;
/** The numbers that a trial may write before it fails. */
const LONGEST_LINE = 5;

function about(filling: Filling, kind: Deduction["kind"], run: Run, offset: number, vertex: number): Deduction {
  const { from, step, to } = run;
  const grounds = (to > 0 && to !== from ? [from, to] : [from]).map((known) => filling.placeOf[known]);
  return { kind, number: vertex < 0 ? 0 : filling.beyond(from, offset * step), vertex, grounds, run };
}

/** A number next to a known one, with one square left for it. */
function* atSight(filling: Filling): Generator<Deduction> {
  const { around, numberOn, placeOf, order } = filling;
  filling.budget.spend(order);
  for (let from = 1; from <= order; from++) {
    for (let step = 1; step >= -1 && placeOf[from] >= 0; step -= 2) {
      if (!filling.isMissing(filling.beyond(from, step))) continue;
      const far = filling.beyond(from, 2 * step);
      const to = placeOf[far] < 0 ? 0 : far;
      let [count, found] = [0, -1];
      for (const vertex of around[placeOf[from]]) {
        if (numberOn[vertex] !== 0 || (to > 0 && !around[vertex].includes(placeOf[to]))) continue;
        count++;
        found = vertex;
      }
      if (count > 1) continue;
      const kind = count === 0 ? "no-way" : to > 0 ? "between" : "only-move";
      yield about(filling, kind, { from, step, length: 1, to }, 1, found);
    }
  }
}

/** A square that the path must enter and leave, with two squares to do it by. */
function* corners(filling: Filling): Generator<Deduction> {
  const { around, numberOn, order } = filling;
  if (!filling.isClosed && (filling.isMissing(1) || filling.isMissing(order))) return;
  filling.budget.spend(2 * filling.blanks);
  for (let vertex = 0; vertex < order; vertex++) {
    if (numberOn[vertex] !== 0) continue;
    const grounds: number[] = [];
    for (const other of around[vertex]) if (filling.isOpen(other) && grounds.push(other) > 2) break;
    if (grounds.length < 2) yield { kind: "dead-end", number: 0, vertex, grounds };
    if (grounds.length !== 2) continue;
    for (const from of grounds.map((other) => numberOn[other])) {
      const steps = from > 0 ? [1, -1].filter((step) => filling.isMissing(filling.beyond(from, step))) : [];
      if (steps.length !== 1) continue;
      yield { ...about(filling, "two-ways", { from, step: steps[0], length: 1, to: 0 }, 1, vertex), grounds };
      break;
    }
  }
}

/** The numbers that stand on the same square in every way across their run. */
function* settledIn(filling: Filling, run: Run, places: readonly number[][]): Generator<Deduction> {
  if (places.some(({ length }) => length === 0)) return yield about(filling, "no-way", run, 0, -1);
  for (const [at, [vertex, other]] of places.entries()) {
    if (other === undefined) yield about(filling, "only-way", run, at + 1, vertex);
  }
}

function* shortWays(filling: Filling): Generator<Deduction> {
  for (const run of filling.runs()) if (run.length <= SHORT_RUN) yield* settledIn(filling, run, placesIn(filling, run));
}

/** The ways across longer runs, and then a square that only one number can reach. */
function* allWays(filling: Filling): Generator<Deduction> {
  const runs = filling.runs();
  const claims = new Map<number, readonly [Run, offset: number] | null>();
  for (const run of runs.filter(({ length }) => length <= LONGEST_RUN)) {
    const places = placesIn(filling, run);
    for (const [at, vertices] of places.entries()) {
      for (const vertex of vertices) claims.set(vertex, claims.has(vertex) ? null : [run, at + 1]);
    }
    yield* settledIn(filling, run, places);
  }
  if (runs.some(({ length }) => length > LONGEST_RUN)) return;
  for (const [vertex, claim] of claims) {
    if (claim && filling.numberOn[vertex] === 0) yield about(filling, "only-number", ...claim, vertex);
  }
}

/** A number with two squares, on one of which it soon leads to a contradiction. */
function* trials(filling: Filling): Generator<Deduction> {
  for (const run of filling.runs().filter(({ length }) => length <= LONGEST_RUN)) {
    for (const [at, vertices] of placesIn(filling, run).entries()) {
      const number = filling.beyond(run.from, (at + 1) * run.step);
      for (const [side, tried] of vertices.length === 2 ? vertices.entries() : []) {
        const line = refutation(filling, number, tried);
        if (line) return yield { kind: "trial", number, vertex: vertices[1 - side], grounds: [tried], line };
      }
    }
  }
}

const RULES: readonly (readonly [level: number, Rule])[] = [
  [EASY, atSight],
  [MEDIUM, corners],
  [MEDIUM, shortWays],
  [HARD, allWays],
  [EXPERT, trials],
];

/** What the weakest rule finds first, of those up to a level. */
export function nextDeduction(filling: Filling, most: number): (Deduction & { readonly level: number }) | null {
  for (const [level, rule] of RULES) {
    if (level > most) break;
    for (const deduction of rule(filling)) return { ...deduction, level };
  }
  return null;
}

/** The short line by which a number on a square fails, if there is one. It leaves the filling as it found it. */
export function refutation(filling: Filling, number: number, vertex: number): Deduction[] | null {
  const line: Deduction[] = [];
  filling.write(number, vertex);
  let next = nextDeduction(filling, MEDIUM);
  for (; next?.number && line.length < LONGEST_LINE; next = nextDeduction(filling, MEDIUM)) {
    filling.write(next.number, next.vertex);
    line.push(next);
  }
  for (const written of [{ number }, ...line]) filling.erase(written.number);
  return next?.number === 0 ? [...line, next] : null;
}

/**
 * The weakest level, up to `most`, whose rules find the number `wanted`, or without one fill the grid. Null if none does.
 * So a grid that has a level has just one completion. It is left as it was.
 */
export function levelToFind(filling: Filling, most: number, wanted = 0): number | null {
  const written: number[] = [];
  const isFound = (): boolean => (wanted > 0 ? !filling.isMissing(wanted) : filling.blanks === 0);
  let needed: number = EASY;
  for (let at = 0; !isFound() && at < RULES.length && RULES[at][0] <= most; ) {
    const [level, rule] = RULES[at];
    const before = written.length;
    for (const { number, vertex } of rule(filling)) {
      if (!filling.fits(number, vertex)) break;
      filling.write(number, vertex);
      written.push(number);
      if (number === wanted) break;
    }
    if (written.length > before) needed = Math.max(needed, level);
    at = written.length > before ? 0 : at + 1;
  }
  const level = isFound() ? needed : null;
  for (const number of written) filling.erase(number);
  return level;
}
