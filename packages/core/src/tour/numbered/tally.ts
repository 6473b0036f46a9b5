// Counts completions without listing them. What is left to do depends only on which squares are blank and where each
// blank run ends, so all the ways of reaching one such state share one count.
import type { Budget } from "../../base/budget.js";
import { countPaths } from "../../paths/count-paths.js";
import { Candidates } from "./candidates.js";
import { lastRunOf } from "./last-run.js";
import type { Placing } from "./placing.js";
import { type Ring, runsOf } from "./ring.js";

/** What a map spends on an entry beside its key, and the most entries that are kept. */
const BYTES_AN_ENTRY = 100;
const MOST_ENTRIES = 4_000_000;

interface Branch {
  readonly state: string;
  readonly place: number;
  /** The vertices still to be tried there. */
  readonly ways: number[];
  /** The total when the branch was entered. */
  readonly before: bigint;
}

/** Their number, or any number from `limit` up to that. The rules ask for no pattern. It sets out towards the `known` tour. */
export function tally(ring: Ring, known: Int32Array, budget: Budget, limit?: bigint): bigint {
  const whole = lastRunOf(ring, ring.clues);
  if (whole) return countPaths(whole, budget, limit).directed;
  const candidates = new Candidates(ring, budget);
  const { marks, placing } = candidates;
  const counts = new Map<string, bigint>();
  const branches: Branch[] = [];
  let total = 0n;
  let bytes = 0;

  const remember = (state: string, count: bigint): bigint => {
    bytes += 2 * state.length + BYTES_AN_ENTRY;
    // The other half of the memory is the main engine's.
    if (bytes > budget.memoryBytes / 2 || counts.size === MOST_ENTRIES) {
      counts.clear();
      bytes = 0;
    }
    counts.set(state, count);
    return count;
  };
  /** What this state adds to the total at once. If that is not its whole count, it becomes a branch. */
  const enter = (): bigint => {
    if (!candidates.settle()) return 0n;
    if (placing.blanks === 0) return 1n;
    const state = stateOf(placing);
    const count = counts.get(state);
    if (count !== undefined) return count;
    const lastRun = lastRunOf(ring, placing.filled);
    if (lastRun) return remember(state, countPaths(lastRun, budget, limit).directed);
    // Finishing the shortest run before starting another makes states meet most often.
    const { place, ways: arcs } = placing.bestEnd((blanks, ways) => blanks - 1 / ways);
    const isKnown = (vertex: number): number => Number(vertex === known[ring.numberAt(place) - 1]);
    const ways = arcs.map((arc) => ring.folding.cover.neighbour[arc]).sort((a, b) => isKnown(a) - isKnown(b));
    branches.push({ state, place, ways, before: total });
    return 0n;
  };

  total += enter();
  for (let branch = branches.at(-1); branch && (limit === undefined || total < limit); branch = branches.at(-1)) {
    budget.spend(ring.length >> 2);
    const vertex = branch.ways.pop();
    if (vertex === undefined) {
      remember(branch.state, total - branch.before);
      branches.pop();
      continue;
    }
    candidates.undo(branches.length - 1);
    marks.choose(0, 0);
    marks.confine(candidates.wordOf(vertex, branch.place), 1 << branch.place);
    total += enter();
  }
  return total;
}

function stateOf({ placeOf, filled }: Placing): string {
  const blanks = new Array<number>((placeOf.length >> 4) + 1).fill(0);
  for (let vertex = 0; vertex < placeOf.length; vertex++)
    if (placeOf[vertex] < 0) blanks[vertex >> 4] |= 1 << (vertex & 15);
  const runs = runsOf(filled).map(({ first, last }) => [first, last, filled[first - 1], filled[last + 1]]);
  return [String.fromCharCode(...blanks), runs].join("");
}
