/**
 * A line of moves is sound at first, and lost after `lost` of them. What is lost stays lost, so halving finds the most
 * moves that are sound. `finishAfter` gives a way to finish after so many, or null; the last such way comes back too.
 */
export function lastSound<Finish>(
  lost: number,
  opening: Finish,
  finishAfter: (moves: number) => Finish | null,
): [moves: number, finish: Finish] {
  let [sound, finish] = [0, opening];
  while (lost - sound > 1) {
    const middle = (sound + lost) >> 1;
    const found = finishAfter(middle);
    if (found === null) lost = middle;
    else [sound, finish] = [middle, found];
  }
  return [sound, finish];
}
