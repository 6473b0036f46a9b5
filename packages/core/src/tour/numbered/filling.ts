// The search for numbered tours: choose a move, draw the consequences, and learn from each failure.
import type { Budget } from "../../base/budget.js";
import type { Random } from "../../base/random.js";
import type { Search } from "../../base/turns.js";
import type { Candidates } from "./candidates.js";
import { Chooser } from "./chooser.js";
import { endings, lastRunOf } from "./last-run.js";
import type { Filled } from "./ring.js";
import { Sums } from "./sums.js";

const FAILURES_A_TURN = 10;
/** How fast the failures between restarts grow. Where the runs are long, luck does more than lessons. */
const SHORT_GROWTH = 2;
const LONG_GROWTH = 1.1;

/** Every tour that the candidates allow. It may yield one array again. With a `guide`, it looks near that first. */
export function* fillings(candidates: Candidates, budget: Budget, random: Random, guide?: Filled): Search<Filled> {
  const { ring, marks, lessons, placing } = candidates;
  const { filled } = placing;
  const decided = marks.bits.subarray(candidates.firstMove);
  const sums = new Sums(candidates, budget);
  const chooser = new Chooser(candidates, budget, random, guide);
  /** The first so many choices stay, since some of the tours that follow from them have been given. */
  let floor = 0;
  let failures = 0;
  const growth = placing.hasLongRuns ? LONG_GROWTH : SHORT_GROWTH;
  let restartAt = FAILURES_A_TURN;

  for (;;) {
    while (candidates.settle() && sums.narrow());
    if (!marks.failure) {
      if (failures >= restartAt) {
        restartAt = FAILURES_A_TURN + failures * growth;
        candidates.undo(floor);
        chooser.forget();
        lessons.thin();
      }
      const lastRun = lastRunOf(ring, filled, decided);
      if (!lastRun && placing.blanks > 0) {
        chooser.choose();
        continue;
      }
      let isBarren = true;
      for (const tour of lastRun ? endings(ring, filled, lastRun, budget, random) : [filled]) {
        isBarren = false;
        yield tour;
      }
      if (isBarren) {
        // That was dear, and says little about which choice was wrong.
        marks.fail(marks.byChoices);
        restartAt -= FAILURES_A_TURN;
      }
    }
    chooser.remember();
    if (marks.failure && marks.choices.length > floor) {
      const { lesson, level } = marks.trace();
      if (lesson.length === 0) return;
      chooser.blame(marks.involved);
      candidates.undo(Math.max(floor, level));
      lessons.add(lesson);
    } else {
      // Nothing more follows from the last choice, so its opposite takes its place.
      floor = marks.choices.length - 1;
      if (floor < 0) return;
      const [word, struck] = [marks.changed[marks.choices[floor]], marks.struck[marks.choices[floor]]];
      candidates.undo(floor);
      marks.confine(word, struck);
    }
    if (++failures % FAILURES_A_TURN === 0) yield null;
  }
}
