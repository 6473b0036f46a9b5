// No one method suits every input, and none knows its cost beforehand. So they take turns, and the first to finish answers.

/** What a method gives when it can never answer, however long it is given. */
export const RETIRED = Symbol("retired");

/**
 * One turn, of about so many steps or the method's own share of them. Undefined asks for a longer turn, in which the
 * method may start afresh (see `withinSteps`) or go on from where it stopped.
 */
export type Method<T> = (steps: number) => T | typeof RETIRED | undefined;

/** The first answer, or null if every method retires. The turns double, so all the earlier ones cost no more than the last. */
export function takeTurns<T>(firstSteps: number, methods: Iterable<Method<T>>): T | null {
  const active = new Set(methods);
  for (let steps = firstSteps; active.size > 0; steps *= 2) {
    for (const method of active) {
      const answer = method(steps);
      if (answer === RETIRED) active.delete(method);
      else if (answer !== undefined) return answer;
    }
  }
  return null;
}

/** Runs work that pauses between turns straight to its end. */
export function finish<T>(work: Generator<unknown, T>): T {
  for (;;) {
    const turn = work.next();
    if (turn.done) return turn.value;
  }
}

/** Gives each answer once, and null whenever it pauses to let others have a turn. */
export type Search<T> = Generator<T | null, void>;

/** By turns, so that one that is hard to refute holds up no other. */
export function* inTurns<T>(searches: Iterable<Search<T>>): Search<T> {
  for (let waiting = searches, paused: Search<T>[] = []; ; [waiting, paused] = [paused, []]) {
    for (const search of waiting) {
      let turn = search.next();
      for (; !turn.done && turn.value !== null; turn = search.next()) yield turn.value;
      if (turn.done) continue;
      paused.push(search);
      yield null;
    }
    if (paused.length === 0) return;
  }
}
