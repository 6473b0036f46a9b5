// Keeps true: a vertex has two moves, a move joins two places in a row, and a place has the one before it and the one
// after it on two different neighbours. Each rule is followed by its `Cause`.
import type { Budget } from "../../base/budget.js";
import { ints } from "../../base/ints.js";
import { degree, type Graph } from "../../graph/graph.js";
import { Lessons } from "./lessons.js";
import type { Cause } from "./marks.js";
import { Placing } from "./placing.js";
import type { Ring } from "./ring.js";
import { MADE, type Marking, SHUNNED, Sheet, UNDECIDED } from "./sheet.js";

const STEPS_A_DEDUCTION = 4;
/** Which neighbour a place lacks. */
const EARLIER = 1;
const LATER = 2;

/** The places just after those of a word, just before them, and either. */
const after = (bits: Int32Array, word: number): number => (bits[word] << 1) | (bits[word - 1] >>> 31);
const before = (bits: Int32Array, word: number): number => (bits[word] >>> 1) | (bits[word + 1] << 31);
const beside = (bits: Int32Array, word: number): number => after(bits, word) | before(bits, word);

export class Candidates extends Sheet {
  readonly placing: Placing;
  readonly lessons: Lessons;
  /** The folded board, and by its vertices, how many edges are not shunned, and how many are made. */
  readonly folded: Graph;
  readonly alive: Int32Array;
  readonly made: Int32Array;
  private readonly firstArc: Int32Array;
  /** One arc for each move that is folded into an edge: by edge the first, and by arc the next, or -1. */
  private readonly firstOf: Int32Array;
  private readonly nextOf: Int32Array;
  /** The words to revise. The anchor's are flagged for good, and never come. */
  private readonly queue: number[] = [];
  private readonly queued: Int32Array;
  private head = 0;
  private tail = 0;
  /** How many changes have been noticed. */
  private seen = 0;
  private readonly budget: Budget;

  constructor(ring: Ring, budget: Budget, marking?: Marking) {
    super(ring, budget, marking);
    const { cover, foldedArc, quotient } = ring.folding;
    const { rows, firstMove, tailOf } = this;
    this.budget = budget;
    this.placing = new Placing(this);
    this.lessons = new Lessons(this.marks);
    this.folded = quotient.graph;
    this.alive = ints(quotient.graph.order);
    this.made = ints(quotient.graph.order);
    this.firstArc = cover.firstArc;
    this.firstOf = ints(quotient.graph.edges).fill(-1);
    this.nextOf = ints(tailOf.length);
    this.queued = ints(firstMove).fill(
      1,
      rows[ring.anchor],
      ring.isApex(ring.anchor) ? firstMove : rows[ring.anchor + 1],
    );
    for (let word = 0; word < firstMove; word++) this.wake(word);
    for (const edge of quotient.required ?? []) this.marks.strike(firstMove + edge, SHUNNED);
    for (let vertex = 0; vertex < quotient.graph.order; vertex++) {
      this.alive[vertex] = degree(quotient.graph, vertex);
      if (this.alive[vertex] <= 2) this.keepTwoMoves(vertex);
    }
    for (let arc = 0; arc < tailOf.length; arc++) {
      if (tailOf[arc] > cover.neighbour[arc] || ring.isApex(tailOf[arc])) continue;
      this.nextOf[arc] = this.firstOf[foldedArc[arc]];
      this.firstOf[foldedArc[arc]] = arc;
      this.shunIfUseless(arc);
    }
  }

  /** Goes back to when there were so many choices, and all was settled. */
  undo(level: number): void {
    const { marks, firstMove } = this;
    marks.undo(level);
    this.placing.rewind();
    while (this.head < this.tail) this.queued[this.queue[this.head++]] = 0;
    while (this.seen > marks.length) {
      const word = marks.changed[--this.seen];
      if (word >= firstMove) this.countMove(word - firstMove, marks.struck[this.seen], -1);
    }
  }

  /** Draws every consequence, the cheapest first. False if they contradict each other. */
  settle(): boolean {
    const { marks, placing, budget } = this;
    while (marks.failure === null) {
      budget.spend(STEPS_A_DEDUCTION);
      if (this.seen < marks.length) {
        const word = marks.changed[this.seen];
        this.lessons.notice(word);
        if (word < this.firstMove) this.noticePlaces(word, marks.struck[this.seen]);
        else this.noticeMove(word - this.firstMove, marks.struck[this.seen]);
        this.seen++;
      } else if (this.head < this.tail) this.revise(this.queue[this.head++]);
      else {
        this.head = this.tail = 0;
        const stale = placing.isStale.indexOf(1);
        if (stale < 0) return true;
        budget.spend(placing.shareOut(stale) >> 3);
      }
    }
    return false;
  }

  private countMove(edge: number, struck: number, sign: number): void {
    const { ends } = this.folded;
    const counts = struck === MADE ? this.alive : this.made;
    const change = struck === MADE ? -sign : sign;
    counts[ends[2 * edge]] += change;
    counts[ends[2 * edge + 1]] += change;
  }

  private noticeMove(edge: number, struck: number): void {
    const { bits, alive, made } = this;
    this.countMove(edge, struck, 1);
    for (let end = 2 * edge; end < 2 * edge + 2; end++) {
      const vertex = this.folded.ends[end];
      if (alive[vertex] < 2 || made[vertex] > 2 || (alive[vertex] === 2) !== (made[vertex] === 2))
        this.keepTwoMoves(vertex);
    }
    // A move that is made bears on the places that it does not lead to, and one that is shunned on those that it did.
    const flip = struck === MADE ? 0 : -1;
    for (let arc = this.firstOf[edge]; arc >= 0; arc = this.nextOf[arc]) {
      const first = this.rows[this.tailOf[arc]];
      for (let own = first, other = this.rowAt[arc]; own < first + this.words; own++, other++) {
        if (bits[own] & (flip ^ beside(bits, other))) this.wake(own);
        if (bits[other] & (flip ^ beside(bits, own))) this.wake(other);
      }
    }
  }

  private noticePlaces(word: number, struck: number): void {
    const { bits, firstArc, moveOf, rowAt } = this;
    const vertex = this.marks.setOf[word];
    const at = word - this.rows[vertex];
    this.placing.isStale[at] = 1;
    this.placing.fillIfSingle(vertex, this.seen);
    const lost = (struck << 1) | (struck >>> 1);
    const kept = beside(bits, word);
    for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
      const other = rowAt[arc] + at;
      const isAlive = -(bits[moveOf[arc]] & MADE);
      if (bits[other] & lost & isAlive) {
        this.wake(other);
        if ((bits[other] & kept) === 0) this.shunIfUseless(arc);
      }
      if (((bits[other - 1] & (struck << 31)) | (bits[other + 1] & (struck >>> 31))) & isAlive) {
        this.wake(other - 1);
        this.wake(other + 1);
        this.shunIfUseless(arc);
      }
    }
  }

  private wake(word: number): void {
    if (this.queued[word] === 1 || this.bits[word] === 0) return;
    this.queued[word] = 1;
    this.queue[this.tail++] = word;
  }

  /** For a vertex with two moves made, or no more than two left. */
  private keepTwoMoves(vertex: number): void {
    const { bits, firstMove, marks } = this;
    const { firstArc, edgeOf } = this.folded;
    let mayBeMade = 0;
    let sure = 0;
    for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
      mayBeMade += bits[firstMove + edgeOf[arc]] & MADE;
      sure += 1 - (bits[firstMove + edgeOf[arc]] >> 1);
    }
    const struck = sure > 2 || mayBeMade > 2 ? MADE : SHUNNED;
    if (sure > 2 || mayBeMade < 2) marks.fail(this.byDegree, vertex, struck);
    for (let arc = firstArc[vertex]; mayBeMade > sure && arc < firstArc[vertex + 1]; arc++) {
      const move = firstMove + edgeOf[arc];
      if (bits[move] === UNDECIDED) marks.strike(move, struck, this.byDegree, vertex);
    }
  }

  private readonly byDegree: Cause = (vertex, _, struck) => {
    const { firstArc, edgeOf } = this.folded;
    for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
      this.marks.blame(this.firstMove + edgeOf[arc], UNDECIDED ^ struck);
    }
  };

  private shunIfUseless(arc: number): void {
    const { bits } = this;
    if (bits[this.moveOf[arc]] !== UNDECIDED) return;
    const own = this.rows[this.tailOf[arc]];
    const other = this.rowAt[arc];
    for (let at = 0; at < this.words; at++) if (bits[own + at] & beside(bits, other + at)) return;
    this.marks.strike(this.moveOf[arc], MADE, this.byPlaces, arc);
  }

  private readonly byPlaces: Cause = (arc) => {
    const { marks } = this;
    const own = this.rows[this.tailOf[arc]];
    const other = this.rowAt[arc];
    for (let at = 0; at < this.words; at++) {
      marks.blame(own + at, beside(marks.given, other + at));
      marks.blame(other + at, beside(marks.bits, own + at));
    }
  };

  /** Keeps the places that the neighbours support. */
  private revise(word: number): void {
    const { marks, bits, firstArc, moveOf, rowAt } = this;
    const vertex = marks.setOf[word];
    const at = word - this.rows[vertex];
    this.queued[word] = 0;
    let follows = 0;
    let leads = 0;
    let between = 0;
    for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
      const move = bits[moveOf[arc]];
      const later = after(bits, rowAt[arc] + at) & -(move & MADE);
      const earlier = before(bits, rowAt[arc] + at) & -(move & MADE);
      between |= (later & leads) | (earlier & follows);
      follows |= later;
      leads |= earlier;
      if (move === MADE) marks.strike(word, ~(later | earlier), this.byMadeMove, arc);
    }
    if ((bits[word] & ~between) === 0) return;
    marks.strike(word, ~follows, this.byNeighbours, EARLIER);
    marks.strike(word, ~leads, this.byNeighbours, LATER);
    marks.strike(word, ~between, this.byNeighbours, EARLIER | LATER);
  }

  private readonly byMadeMove: Cause = (arc, word, struck) => {
    this.marks.blame(this.moveOf[arc], SHUNNED);
    this.blameBeside(this.rowAt[arc] + word - this.rows[this.tailOf[arc]], struck, struck);
  };

  private readonly byNeighbours: Cause = (lacking, word, struck) => {
    const { marks, bits, firstArc, moveOf, rowAt } = this;
    const vertex = marks.setOf[word];
    const follows = lacking & EARLIER ? struck : 0;
    const leads = lacking & LATER ? struck : 0;
    for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
      const other = rowAt[arc] + word - this.rows[vertex];
      const offers = (after(bits, other) & follows) | (before(bits, other) & leads);
      if (offers !== 0 && bits[moveOf[arc]] === SHUNNED) marks.blame(moveOf[arc], MADE);
      else this.blameBeside(other, follows, leads);
    }
  };

  /** Blames a word, and those next to it, for the places before `follows` and after `leads`. */
  private blameBeside(word: number, follows: number, leads: number): void {
    this.marks.blame(word, (follows >>> 1) | (leads << 1));
    if (follows & 1) this.marks.blame(word - 1, 1 << 31);
    if (leads < 0) this.marks.blame(word + 1, 1);
  }
}
