// The sweep with costs. Edges are taken or left in turn, and each layer keeps the least loss of each state. A state is
// dropped if its loss passes the slack, which loses nothing, or if the layer is too wide, which may.
import type { Budget } from "../../base/budget.js";
import { Memory } from "../sweep/memory.js";
import type { Schedule } from "./cost-problem.js";
import { type Layout, TOUCH } from "./layout.js";
import { Rows } from "./rows.js";
import { LINK, Ties } from "./ties.js";

/** Two ways to one state differ by a whole cost, so losses that are nearer than this are equal. */
const HALF = 0.5;
/** Allows for rounding in sums of prices. */
export const ROUNDING = 1e-6;
/** Until a sweep has dropped a state it may still be a proof, and so a layer may be this many times too wide. */
const LENIENCE = 4;
const BANDS = 1024;
const STEPS_A_STATE = 3;

export interface Beam {
  /** Cycles that cost more are of no interest. */
  readonly ceiling: number;
  /** The most states that a layer keeps. */
  readonly width: number;
  /** Whether to keep every cheapest way to a state, or only one. */
  readonly keepsTies: boolean;
}

export interface Swept {
  /** The cheapest cycles that it met, if any, and their cost. */
  readonly found: { readonly cost: number; readonly cycles: Ties } | null;
  /** No cycle that it missed for want of width costs less than this. Infinity if it missed none. */
  readonly missed: number;
}

export function sweepBeam(layout: Layout, schedule: Schedule, beam: Beam, budget: Budget): Swept {
  return new BeamSweep(layout, beam, budget).run(schedule);
}

class BeamSweep {
  private readonly layout: Layout;
  private readonly beam: Beam;
  private readonly budget: Budget;
  private readonly memory: Memory;
  private readonly slack: number;
  /** A stack of rows: the state that is being extended, at each choice that is still open. */
  private readonly rows: Int32Array;
  private to: Rows;
  private source = 0;
  private stepStart = 0;
  private stepEnd = 0;
  /** The ways into this layer that were as good as any when they came, with their losses. */
  private links: Int32Array;
  private linkLosses: Float64Array;
  private linked = 0;
  private leastDropped = Infinity;

  constructor(layout: Layout, beam: Beam, budget: Budget) {
    this.layout = layout;
    this.beam = beam;
    this.budget = budget;
    this.memory = new Memory(budget.memoryBytes - layout.next.byteLength - layout.losses.byteLength);
    // A finite slack keeps out the arcs that lead nowhere, whose loss is infinite.
    this.slack = Math.min(beam.ceiling - layout.base + ROUNDING, Number.MAX_VALUE);
    this.rows = new Int32Array(32 * layout.words);
    this.to = new Rows(layout.words, this.memory);
    this.links = this.memory.ints(64 * LINK);
    this.linkLosses = this.memory.floats(64);
  }

  run(schedule: Schedule): Swept {
    const { layout, rows, budget } = this;
    const { words, base } = layout;
    let from = new Rows(words, this.memory);
    from.losses[from.numberOf(rows, 0)] = 0;
    const history: Int32Array[] = [];
    for (const stepEnd of schedule.stepEnds) {
      [this.stepStart, this.stepEnd, this.linked] = [this.stepEnd, stepEnd, 0];
      this.to.clear(from.size);
      for (let source = 0; source < from.size; source++) {
        for (let word = 0; word < words; word++) rows[word] = from.words[source * words + word];
        this.source = source;
        this.extend(0, this.stepStart, from.losses[source], 0);
        budget.spend(STEPS_A_STATE + (words >> 1));
      }
      history.push(this.narrow());
      [from, this.to] = [this.to, from];
      if (from.size === 0) break;
    }
    // After the last edge only slot 0 tells states apart: either the cycle has closed, or no edge was taken.
    const last = from.losses.subarray(0, from.size).findIndex((_, state) => from.words[state * words] === 1);
    const found =
      last < 0
        ? null
        : { cost: Math.round(base + from.losses[last]), cycles: new Ties(history, last, schedule, budget) };
    return { found, missed: base + this.leastDropped };
  }

  /** Makes the rest of the step's choices in every way, from the row at `row`, which it uses up. */
  private extend(row: number, firstTurn: number, lossSoFar: number, choicesSoFar: number): void {
    const { rows, slack, stepEnd } = this;
    const { words, firstTouch, touches, losses } = this.layout;
    let loss = lossSoFar;
    let choices = choicesSoFar;
    for (let turn = firstTurn; turn < stepEnd; turn++) {
      let ifLeft = loss;
      let ifTaken = loss;
      for (let touch = firstTouch[turn], end = firstTouch[turn + 1]; touch < end; touch += TOUCH) {
        const arc = touches[touch + 3] + 2 * ((rows[row + touches[touch]] >> touches[touch + 1]) & touches[touch + 2]);
        ifLeft += losses[arc];
        ifTaken += losses[arc + 1];
      }
      const choice = 1 << (turn - this.stepStart);
      if (ifLeft > slack) {
        if (ifTaken > slack || !this.link(row, turn)) return;
        this.advance(row, turn, 1);
        loss = ifTaken;
        choices |= choice;
        continue;
      }
      if (ifTaken <= slack) {
        for (let word = row; word < row + words; word++) rows[word + words] = rows[word];
        if (this.link(row + words, turn)) {
          this.advance(row + words, turn, 1);
          this.extend(row + words, turn + 1, ifTaken, choices | choice);
        }
      }
      this.advance(row, turn, 0);
      loss = ifLeft;
    }
    this.arrive(row, loss, choices);
  }

  /** Moves each table that has the turn's edge on to its next node. */
  private advance(row: number, turn: number, taken: number): void {
    const { rows } = this;
    const { firstTouch, touches, next } = this.layout;
    for (let touch = firstTouch[turn], end = firstTouch[turn + 1]; touch < end; touch += TOUCH) {
      const word = row + touches[touch];
      const shift = touches[touch + 1];
      const node = (rows[word] >> shift) & touches[touch + 2];
      rows[word] ^= (node ^ next[touches[touch + 3] + 2 * node + taken]) << shift;
    }
  }

  /** Joins the paths at the two ends of the turn's edge. False if that leaves a cycle and something more. */
  private link(row: number, turn: number): boolean {
    const { rows } = this;
    const { slots, slotWords, slotMask, wordOfSlot, shiftOfSlot } = this.layout;
    if (rows[row] & 1) return false;
    const a = slots[2 * turn];
    const b = slots[2 * turn + 1];
    const mateA = (rows[row + wordOfSlot[a]] >> shiftOfSlot[a]) & slotMask;
    const mateB = (rows[row + wordOfSlot[b]] >> shiftOfSlot[b]) & slotMask;
    rows[row + wordOfSlot[a]] ^= mateA << shiftOfSlot[a];
    rows[row + wordOfSlot[b]] ^= mateB << shiftOfSlot[b];
    if (mateA === b) {
      for (let word = 0; word < slotWords; word++) if (rows[row + word] !== 0) return false;
      rows[row] = 1;
      return true;
    }
    const farA = mateA || a;
    const farB = mateB || b;
    rows[row + wordOfSlot[farA]] ^= ((mateA && a) ^ farB) << shiftOfSlot[farA];
    rows[row + wordOfSlot[farB]] ^= ((mateB && b) ^ farA) << shiftOfSlot[farB];
    return true;
  }

  private arrive(row: number, loss: number, choices: number): void {
    const state = this.to.numberOf(this.rows, row);
    const { losses } = this.to;
    if (loss < losses[state] - HALF) losses[state] = loss;
    else if (!this.beam.keepsTies || loss > losses[state] + HALF) return;
    const link = this.linked++;
    this.links[LINK * link] = this.source;
    this.links[LINK * link + 1] = state;
    this.links[LINK * link + 2] = choices;
    this.linkLosses[link] = loss;
    if (this.linked < this.linkLosses.length) return;
    this.links = this.memory.grown(this.links, 0);
    this.linkLosses = this.memory.doubled(this.linkLosses);
  }

  /** Keeps the best states of the new layer, and gives the cheapest links into those. */
  private narrow(): Int32Array {
    const { to, links, linkLosses, memory } = this;
    const { losses, words: packed, size } = to;
    const { words } = this.layout;
    const isNarrowed = size > this.beam.width * (this.leastDropped === Infinity ? LENIENCE : 1);
    const numbers = isNarrowed ? this.survivors() : new Int32Array(size).map((_, state) => state);
    let length = 0;
    for (let link = 0; link < this.linked; link++) {
      const state = links[LINK * link + 1];
      if (numbers[state] < 0 || linkLosses[link] > losses[state] + HALF) continue;
      links[length++] = links[LINK * link];
      links[length++] = numbers[state];
      links[length++] = links[LINK * link + 2];
    }
    for (let state = 0; isNarrowed && state < size; state++) {
      const number = numbers[state];
      if (number < 0) {
        this.leastDropped = Math.min(this.leastDropped, losses[state]);
        continue;
      }
      for (let word = 0; word < words; word++) packed[number * words + word] = packed[state * words + word];
      losses[number] = losses[state];
      to.size = number + 1;
    }
    this.budget.spend(this.linked + 20);
    const kept = memory.ints(length);
    kept.set(links.subarray(0, length));
    return kept;
  }

  /** By state, its number among those that are kept, or -1. Losses are sorted only as far as into bands. */
  private survivors(): Int32Array {
    const { losses, size } = this.to;
    const numbers = new Int32Array(size);
    let least = Infinity;
    let most = 0;
    for (let state = 0; state < size; state++) {
      least = Math.min(least, losses[state]);
      most = Math.max(most, losses[state]);
    }
    const scale = (BANDS - 1) / Math.sqrt(most - least + ROUNDING);
    const room = new Int32Array(BANDS);
    for (let state = 0; state < size; state++) {
      numbers[state] = Math.sqrt(losses[state] - least) * scale;
      room[numbers[state]]++;
    }
    for (let band = 0, left = this.beam.width; band < BANDS; left -= room[band++])
      room[band] = Math.min(room[band], left);
    for (let state = 0, kept = 0; state < size; state++) numbers[state] = room[numbers[state]]-- > 0 ? kept++ : -1;
    return numbers;
  }
}
