// What failures have taught. A lesson is looked at only when one of its first two words loses the last of its marks.
import type { Cause, Lesson, Marks } from "./marks.js";

const FIRST_CAPACITY = 1000;
const MOST_CAPACITY = 20_000;

export class Lessons {
  private readonly marks: Marks;
  private kept: Lesson[] = [];
  /** By word, pairs of a lesson's marks there and its index. */
  private watchers: (number[] | undefined)[];
  private capacity = FIRST_CAPACITY;

  constructor(marks: Marks) {
    this.marks = marks;
    this.watchers = new Array(marks.bits.length);
  }

  /** Only its first word has any of its marks left. */
  add(lesson: Lesson): void {
    const index = this.kept.push(lesson) - 1;
    this.watchBoth(lesson, index);
    this.marks.confine(lesson[0], lesson[1], this.taught, index);
  }

  /** Draws what follows from a change to the word. */
  notice(word: number): void {
    const watchers = this.watchers[word];
    if (watchers === undefined) return;
    const { marks, kept } = this;
    const { bits, wordsLeft, setOf } = marks;
    for (let at = watchers.length - 2; at >= 0; at -= 2) {
      const own = watchers[at];
      if ((bits[word] & own) !== 0) continue;
      const index = watchers[at + 1];
      const lesson = kept[index];
      const side = lesson[0] === word ? 0 : 2;
      const other = lesson[2 - side];
      if ((bits[other] & ~lesson[3 - side]) === 0 && bits[other] !== 0 && wordsLeft[setOf[other]] === 1) continue;
      let next = 4;
      while (next < lesson.length && (bits[lesson[next]] & lesson[next + 1]) === 0) next += 2;
      if (next >= lesson.length) {
        marks.confine(other, lesson[3 - side], this.taught, index);
        if (marks.failure) return;
        continue;
      }
      lesson[side] = lesson[next];
      lesson[side + 1] = lesson[next + 1];
      lesson[next] = word;
      lesson[next + 1] = own;
      this.watch(lesson[side], lesson[side + 1], index);
      watchers[at] = watchers[watchers.length - 2];
      watchers[at + 1] = watchers[watchers.length - 1];
      watchers.pop();
      watchers.pop();
    }
  }

  /** Keeps the shorter half, if there are too many. No change that stands may be traced afterwards. */
  thin(): void {
    if (this.kept.length < this.capacity) return;
    this.kept = this.kept.sort((a, b) => a.length - b.length).slice(0, this.capacity >> 1);
    this.capacity = Math.min(this.capacity + 100, MOST_CAPACITY);
    this.watchers = new Array(this.watchers.length);
    for (const [index, lesson] of this.kept.entries()) this.watchBoth(lesson, index);
  }

  private readonly taught: Cause = (index) => {
    const { marks } = this;
    const lesson = this.kept[index];
    for (let at = 0; at < lesson.length; at += 2) {
      if ((marks.bits[lesson[at]] & lesson[at + 1]) === 0) marks.blame(lesson[at], lesson[at + 1]);
    }
  };

  private watchBoth(lesson: Lesson, index: number): void {
    if (lesson.length > 2) for (const at of [0, 2]) this.watch(lesson[at], lesson[at + 1], index);
  }

  private watch(word: number, marks: number, index: number): void {
    this.watchers[word] ??= [];
    this.watchers[word].push(marks, index);
  }
}
