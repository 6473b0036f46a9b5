import { GaveUpError } from "@knight/core";

/** Long enough to make the cost of a message negligible, and short enough for answers to flow. */
const SLICE_MS = 50;

/**
 * The results of the first items, as many as fit in a time slice. An item that is cancelled is left for later, and
 * so is one that fails after others succeeded: it will fail again, first in its slice.
 */
export function workOnSlice<Item, Result>(items: readonly Item[], work: (item: Item) => Result): Result[] {
  const endsAt = Date.now() + SLICE_MS;
  const results: Result[] = [];
  try {
    do results.push(work(items[results.length]));
    while (results.length < items.length && Date.now() < endsAt);
  } catch (error) {
    const cancelled = error instanceof GaveUpError && error.limit === "cancelled";
    if (results.length === 0 && !cancelled) throw error;
  }
  return results;
}
