// A beam search down the tree of endings. The beam widens at each failure, and cares more and more for saving room.
import type { Random } from "../../base/random.js";
import { EXPERT } from "../reasoning.js";
import { type Ending, EndingTree, emptyEnding, meetsRequest, squaresOfEnding, uniqueJudge } from "./endings.js";
import type { Layout } from "./layout.js";
import type { Attempt } from "./maker.js";
import { pawnSquares } from "./request.js";
import { levelsWithin } from "./schedule.js";
import type { Site } from "./site.js";

/** By level, the choice that each capture should add, in half bits: it makes higher levels harder to solve by luck. */
const CHOICE_PER_PAWN = [0.25, 0.5, 0.75, 1];
/** By the number of captures on offer, twice its logarithm, rounded so that every JavaScript engine agrees. */
const CHOICE_OF = [0, 0, 2, 3.17, 4, 4.64, 5.17, 5.61, 6];
const REWARD_PER_LEVEL = 3;
const REWARD_FOR_TOUGH = 12;
const NOISE = 3;
const TOUCHED_WORTHS = [0.25, 0, 1];
/** The most pawns of a puzzle that is not long. */
const LONG = 64;
const WIDEST_BEAM = 4096;
/** The share of the board up to which puzzles grow without heed of the room that they take. */
const ROOMY = 0.35;
const FIRST_SETBACK = 48;

interface Candidate {
  readonly ending: Ending;
  /** The sum of CHOICE_OF along the solution. */
  readonly choice: number;
  /** The sum of `roomTaken` along the solution. */
  readonly room: number;
  readonly cost: number;
  readonly before: Candidate | null;
}

interface Beam {
  readonly site: Site;
  readonly tree: EndingTree;
  readonly random: Random;
  /** The level to steer for. */
  readonly aim: number;
  readonly width: number;
  /** From 0, to care only for the level and the choice, to 1, to care only for the level and the room. */
  readonly thrift: number;
  readonly noise: number;
  /** From 0 to 1: see `roomTaken`. No one value packs best at every size and level, so the beams take turns. */
  readonly touchedWorth: number;
  readonly isSpent: () => boolean;
}

/** A puzzle with one solution, or null if a few seconds' search finds none. */
export function growUnique(site: Site, { random, choosy }: Attempt): Layout | null {
  const { pawns, level, tough } = site.request;
  const aim = level ?? (tough ? EXPERT : random.below(levelsWithin(pawns).length));
  const isSpent = site.allow(50_000_000 + 5_000 * pawns);
  const isLong = pawns > LONG;
  let thrift = isLong ? 1 : Math.min(1, Math.max(0, 3 * (pawns / pawnSquares(site.request) - ROOMY)));
  let noise = NOISE;
  for (let round = 0, width = choosy ? 3 : 1; width <= WIDEST_BEAM && !isSpent(); width = Math.ceil(width * 1.3)) {
    const touchedWorth = TOUCHED_WORTHS[round++ % TOUCHED_WORTHS.length];
    // A long puzzle has a deep trial soon enough, and the many that it would try are dear.
    const tree = new EndingTree(site, uniqueJudge(site, level ?? EXPERT, isLong ? 8 : Math.min(30 + 4 * width, 600)));
    const last = search({ site, tree, random, aim, width, thrift, noise, touchedWorth, isSpent }).map(
      ({ ending }) => ending,
    );
    tree.leave();
    const found = last.find((ending) => ending.pawns === pawns && meetsRequest(ending, site.request));
    if (found) return { squares: squaresOfEnding(site, found), level: found.level };
    if (last[0].pawns < pawns) thrift = Math.min(1, thrift + 0.25);
    else noise *= 1.2;
  }
  return null;
}

/** The last candidates, best first. A long path that walls itself in is taken back, further each time it is no better. */
function search(beam: Beam): Candidate[] {
  const { site, random, width, isSpent } = beam;
  let candidates = Array.from({ length: width }, (): Candidate => {
    return { ending: emptyEnding(site.randomPawnSpot(random)), choice: 0, room: 0, cost: 0, before: null };
  });
  let record = 0;
  let setback = FIRST_SETBACK;
  for (let pawns = 0; pawns < site.request.pawns && !isSpent(); pawns = candidates[0].ending.pawns) {
    const longer = advance(beam, candidates);
    if (longer.length > 0) {
      candidates = longer;
      continue;
    }
    setback = pawns > record + FIRST_SETBACK ? FIRST_SETBACK : Math.ceil(setback * 1.3);
    record = Math.max(record, pawns);
    if (setback >= pawns) break;
    let resumed = candidates[0];
    while (resumed.before && resumed.ending.pawns > pawns - setback) resumed = resumed.before;
    candidates = [resumed];
  }
  return candidates;
}

function advance(beam: Beam, candidates: readonly Candidate[]): Candidate[] {
  const { site, tree, random, aim, width, thrift, noise, touchedWorth } = beam;
  const longer: Candidate[] = [];
  for (const before of candidates) {
    for (const ending of tree.longer(before.ending)) {
      if (ending.pawns < site.request.pawns && isWalledIn(site, ending.knight)) continue;
      const choice = before.choice + CHOICE_OF[site.position.degree[ending.knight]];
      const room = before.room + roomTaken(site, ending.knight, touchedWorth);
      const cost =
        (1 - thrift) * Math.abs(choice - CHOICE_PER_PAWN[aim] * ending.pawns) +
        thrift * room -
        REWARD_PER_LEVEL * Math.min(ending.level, aim) -
        (ending.isTough ? REWARD_FOR_TOUGH : 0) +
        ((1 - thrift / 2) * noise * random.below(1024)) / 1024;
      longer.push({ ending, choice, room, cost, before });
    }
  }
  site.budget.spend(10 * longer.length);
  return longer.sort((a, b) => a.cost - b.cost).slice(0, width);
}

/** What a pawn on the spot costs in room: the squares a move away, those that a pawn touches already counting less. */
function roomTaken({ position, takesPawn }: Site, spot: number, touchedWorth: number): number {
  let room = 0;
  for (let leap = 0; leap < 8; leap++) {
    const other = spot + position.leaps[leap];
    if (takesPawn[other]) room += position.degree[other] === 0 ? 1 : touchedWorth;
  }
  return room;
}

function isWalledIn({ position, onBoard }: Site, spot: number): boolean {
  for (let leap = 0; leap < 8; leap++) {
    if (onBoard[spot + position.leaps[leap]] > position.pawn[spot + position.leaps[leap]]) return false;
  }
  return true;
}
