// Sets that only shrink, choices that can be taken back, and what their failures teach: conflict-driven learning, a word
// of bits at a time. Nothing here knows what the sets stand for.
import type { Budget } from "../../base/budget.js";
import { ints } from "../../base/ints.js";

/**
 * Why marks were struck from a word. It is asked only if a failure is traced to them, with every mark as it was just
 * before, and calls `blame` on the missing marks that the deduction rested on.
 */
export type Cause = (detail: number, word: number, struck: number) => void;

/** Pairs of a word and some of its marks. Every solution has one of the marks. */
export type Lesson = number[];

const CHOSEN: Cause = () => {};

export class Marks {
  readonly bits: Int32Array;
  /** The marks that were there before any choice. */
  readonly given: Int32Array;
  /** By word, its set; and by set, how many of its words have a mark. */
  readonly setOf: Int32Array;
  readonly wordsLeft: Int32Array;
  /** By change, its word and the marks that it struck. The first `length` stand. */
  readonly changed: number[] = [];
  readonly struck: number[] = [];
  length = 0;
  /** The number of changes before each choice. */
  readonly choices: number[] = [];
  /** After a failure, what blames it. No more marks are struck until some are put back. */
  failure: (() => void) | null = null;
  /** The words that the last failure was traced through. */
  readonly involved: number[] = [];
  private readonly causes: Cause[] = [];
  private readonly details: number[] = [];
  private readonly firstWord: Int32Array;
  /** While a failure is traced, by word: the marks that are blamed, and those struck since the last choice. */
  private readonly blamed: Int32Array;
  private readonly recent: Int32Array;
  /** How many words have a mark that is both. */
  private suspects = 0;
  private readonly budget: Budget;

  /** Set s has the words from `firstWord[s]` up to `firstWord[s + 1]`. */
  constructor(bits: Int32Array, firstWord: Int32Array, budget: Budget) {
    this.bits = bits;
    this.firstWord = firstWord;
    this.budget = budget;
    this.given = ints(bits.length);
    this.given.set(bits);
    this.blamed = ints(bits.length);
    this.recent = ints(bits.length);
    this.setOf = ints(bits.length);
    this.wordsLeft = ints(firstWord.length - 1);
    for (let set = 0; set < firstWord.length - 1; set++) {
      for (let word = firstWord[set]; word < firstWord[set + 1]; word++) {
        this.setOf[word] = set;
        if (bits[word] !== 0) this.wordsLeft[set]++;
      }
      if (this.wordsLeft[set] === 0) this.failure = () => {};
    }
  }

  choose(word: number, marks: number): void {
    this.choices.push(this.length);
    this.strike(word, marks, CHOSEN, 0);
  }

  strike(word: number, marks: number, cause: Cause = CHOSEN, detail = 0): void {
    const struck = this.bits[word] & marks;
    if (struck === 0 || this.failure !== null) return;
    if (struck === this.bits[word]) {
      if (this.wordsLeft[this.setOf[word]] === 1) {
        this.failOn(word, struck, cause, detail);
        return;
      }
      this.wordsLeft[this.setOf[word]]--;
    }
    this.bits[word] ^= struck;
    if (this.choices.length === 0) this.given[word] ^= struck;
    const at = this.length++;
    this.changed[at] = word;
    this.struck[at] = struck;
    this.causes[at] = cause;
    this.details[at] = detail;
  }

  /** Strikes every other mark of the set. */
  confine(word: number, marks: number, cause: Cause = CHOSEN, detail = 0): void {
    const set = this.setOf[word];
    for (let other = this.firstWord[set]; other < this.firstWord[set + 1]; other++) {
      this.strike(other, other === word ? ~marks : -1, cause, detail);
    }
  }

  /** For a failure that empties no set. */
  fail(cause: Cause, detail = 0, struck = 0): void {
    this.failure ??= () => cause(detail, -1, struck);
  }

  /** Puts back what was struck since there were so many choices. */
  undo(level: number): void {
    if (level >= this.choices.length) return;
    while (this.length > this.choices[level]) this.putBack();
    this.choices.length = level;
    this.failure = null;
  }

  /** Of these marks, those that are missing are to blame. */
  blame(word: number, marks: number): void {
    const blamed = this.blamed[word];
    const added = marks & this.given[word] & ~this.bits[word] & ~blamed;
    if (added === 0) return;
    if (blamed === 0) this.involved.push(word);
    if ((blamed & this.recent[word]) === 0 && (added & this.recent[word]) !== 0) this.suspects++;
    this.blamed[word] = blamed | added;
  }

  /** For a failure whose grounds are not known. */
  readonly byChoices: Cause = () => {
    for (const at of this.choices) this.blame(this.changed[at], this.struck[at]);
  };

  blameAll(set: number): void {
    for (let word = this.firstWord[set]; word < this.firstWord[set + 1]; word++) this.blame(word, -1);
  }

  /**
   * Replaces the blamed changes by their causes, latest first, until one word alone is to blame since the last choice.
   * That word comes first in the lesson, and next the one that failed last before it, at `level`, where the lesson
   * applies. The caller must `undo` the last choice. The lesson is empty if no choice is to blame.
   */
  trace(): { lesson: Lesson; level: number } {
    const { changed, struck, blamed, recent, involved, choices } = this;
    const [start, end] = [choices[choices.length - 1], this.length];
    for (let at = start; at < end; at++) recent[changed[at]] |= struck[at];
    involved.length = 0;
    this.suspects = 0;
    this.failure?.();
    while (this.suspects > 1) {
      const at = this.putBack();
      const word = changed[at];
      const guilty = blamed[word] & struck[at];
      if (guilty === 0) continue;
      blamed[word] ^= guilty;
      if ((blamed[word] & recent[word]) === 0) this.suspects--;
      this.causes[at](this.details[at], word, guilty);
    }
    for (let at = start; at < end; at++) recent[changed[at]] = 0;

    const lesson: Lesson = [];
    let level = 0;
    let at = this.length - 1;
    for (; at >= choices[0] && lesson.length < 4; at--) {
      if ((blamed[changed[at]] & struck[at]) === 0) continue;
      if (lesson.length === 2) level = choices.findLastIndex((before) => before <= at) + 1;
      lesson.push(changed[at], blamed[changed[at]]);
      blamed[changed[at]] = 0;
    }
    for (const word of involved) {
      if (blamed[word] !== 0) lesson.push(word, blamed[word]);
      blamed[word] = 0;
    }
    this.budget.spend(end - at + 2 * involved.length);
    return { lesson, level };
  }

  private putBack(): number {
    const at = --this.length;
    const word = this.changed[at];
    if (this.bits[word] === 0) this.wordsLeft[this.setOf[word]]++;
    this.bits[word] |= this.struck[at];
    return at;
  }

  private failOn(word: number, struck: number, cause: Cause, detail: number): void {
    this.failure = () => {
      this.blameAll(this.setOf[word]);
      cause(detail, word, struck);
    };
  }
}
