// The ladder of human reasoning that defines the levels. Every function here judges capturing the pawn on `spot`,
// expects the pawns to hang together by knight's moves, and leaves the position as it found it.
import type { Budget } from "../base/budget.js";
import type { Position } from "./position.js";

/** Indices into DIFFICULTIES. */
export const EASY = 0;
export const MEDIUM = 1;
export const HARD = 2;
export const EXPERT = 3;

/** The largest group of pawns that is seen to be cut off at a glance. */
export const SMALL_GROUP = 2;
/** The most captures, the one on trial included, that a short trial plays before a flaw shows. */
const SHORT_TRIAL = 3;

/** A pawn in a group of at most `most` that the capture parts from the other pawns, or -1. */
export function cutOffPawn(position: Position, spot: number, most: number, budget: Budget): number {
  if (position.degree[spot] < 2) return -1;
  const largest = Math.min(most, position.pawns - 2);
  for (let leap = 0; leap < 8; leap++) {
    const other = spot + position.leaps[leap];
    if (position.pawn[other] && position.flood(other, spot, largest, budget) <= largest) return other;
  }
  return -1;
}

/** Whether the capture parts the other pawns into groups, of which the knight could clear only one. */
function splits(position: Position, spot: number, budget: Budget): boolean {
  if (position.degree[spot] < 2) return false;
  // Floods that grow in turns settle it in time that follows the smallest group, not the whole board.
  for (let most = 64; ; most *= 4) {
    for (let leap = 0; leap < 8; leap++) {
      const other = spot + position.leaps[leap];
      if (position.pawn[other] === 0) continue;
      const isWholeGroup = position.flood(other, spot, most, budget) <= most;
      if (position.isSurroundedByFlood(spot)) return false;
      if (isWholeGroup) return true;
    }
  }
}

/** Whether the capture leaves two pawns with one neighbour each, so that both would have to be last. */
export function leavesDeadEnds({ loose, degree }: Position, spot: number): boolean {
  return loose[0] + loose[1] - (degree[spot] <= 1 ? 1 : 0) >= 2;
}

/** Whether the capture loses for a reason that needs no looking ahead. */
export function isFlawed(position: Position, spot: number, budget: Budget): boolean {
  return leavesDeadEnds(position, spot) || splits(position, spot, budget);
}

/** A constant-time test for proofs. It knows the last pawn's colour, which no level asks a person to work out. */
function isHopeless(position: Position, spot: number): boolean {
  const { loose, degree, pawns } = position;
  const notLast = (spot + pawns) & 1;
  if (loose[notLast] > ((spot & 1) === notLast && degree[spot] <= 1 ? 1 : 0)) return true;
  return leavesDeadEnds(position, spot);
}

/** `open`: a limit of the trial was reached first. */
type Outcome = "wins" | "loses" | "open";

interface Trial {
  /** Ends a line. */
  readonly fails: (position: Position, spot: number, budget: Budget) => boolean;
  /** The most captures in a line. Default: no limit. */
  readonly depth?: number;
  /** The most captures in all. Default: no limit. */
  readonly effort?: number;
  /** Called with the captures played, the position being the one after them, where every next capture fails. */
  readonly onStuck?: (line: readonly number[]) => void;
}

/** Plays every line that starts with the capture, which itself must not fail. */
export function runTrial(position: Position, spot: number, trial: Trial, budget: Budget): Outcome {
  const { fails, depth = Infinity, effort = Infinity, onStuck } = trial;
  const { leaps, pawn } = position;
  const line = [spot];
  const nextLeap = [0];
  position.remove(spot);
  let outcome: Outcome = "loses";
  for (let played = 1; line.length > 0 && outcome === "loses"; ) {
    const top = line.length - 1;
    const knight = line[top];
    let leap = nextLeap[top];
    while (leap < 8 && (pawn[knight + leaps[leap]] === 0 || fails(position, knight + leaps[leap], budget))) leap++;
    budget.spend(4);
    if (position.pawns === 0) outcome = "wins";
    else if (leap === 8) {
      if (nextLeap[top] === 0) onStuck?.(line);
      position.add(knight);
      line.pop();
      nextLeap.pop();
    } else if (line.length >= depth || played++ >= effort) outcome = "open";
    else {
      nextLeap[top] = leap + 1;
      line.push(knight + leaps[leap]);
      nextLeap.push(0);
      position.remove(knight + leaps[leap]);
    }
  }
  for (const captured of line) position.add(captured);
  return outcome;
}

const SHORT: Trial = { fails: isFlawed, depth: SHORT_TRIAL };

/** The weakest level, up to `highest`, that rules the capture out, if it loses at all. Otherwise EXPERT. */
export function levelToRuleOut(position: Position, spot: number, highest: number, budget: Budget): number {
  if (cutOffPawn(position, spot, SMALL_GROUP, budget) >= 0) return EASY;
  if (highest >= MEDIUM && isFlawed(position, spot, budget)) return MEDIUM;
  return highest >= HARD && runTrial(position, spot, SHORT, budget) === "loses" ? HARD : EXPERT;
}

/** Whether every pawn can be taken after the capture, found within `effort` captures. */
export function outcomeOf(position: Position, spot: number, effort: number, budget: Budget): Outcome {
  if (isHopeless(position, spot)) return "loses";
  return runTrial(position, spot, { fails: isHopeless, effort }, budget);
}
