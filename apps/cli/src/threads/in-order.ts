/** Works on the first items of a slice, as many as it cares to, and answers with their results. */
export type RunSlice<Item, Result> = (items: Item[]) => Promise<Result[]>;

interface Job<Item, Result> {
  readonly item: Item;
  /** Which group of the input it came in. */
  readonly group: number;
  taken: boolean;
  done?: { readonly result: Result };
  failed?: { readonly error: unknown };
}

const GROUPS_AHEAD = 32;
const LARGEST_SLICE = 2048;

/**
 * Runs up to `lanes` slices at once, and yields the results in the order of the items as soon as they are known.
 * A free lane always takes the earliest waiting items, and slices grow while they are finished whole and shrink when
 * they are not. So cheap items cost few messages, and dear ones are shared out one by one.
 * A failure is thrown in its turn, after the results before it.
 */
export async function* inOrder<Item, Result>(
  groups: AsyncIterator<readonly Item[]> | Iterator<readonly Item[]>,
  runSlice: RunSlice<Item, Result>,
  lanes: number,
): AsyncGenerator<Result[]> {
  /** Every item that has been read and whose result has not been yielded, in order. */
  const jobs: Job<Item, Result>[] = [];
  let inputFailed: { readonly error: unknown } | undefined;
  let input: "idle" | "reading" | "ended" = "idle";
  let groupsRead = 0;
  let busyLanes = 0;
  let sliceLength = 1;
  let wake = (): void => {};

  async function read(): Promise<void> {
    input = "reading";
    try {
      const next = await groups.next();
      input = next.done ? "ended" : "idle";
      if (!next.done) for (const item of next.value) jobs.push({ item, group: groupsRead, taken: false });
      groupsRead++;
    } catch (error) {
      inputFailed = { error };
    }
    wake();
  }

  async function run(slice: readonly Job<Item, Result>[]): Promise<void> {
    busyLanes++;
    for (const job of slice) job.taken = true;
    try {
      const results = await runSlice(slice.map(({ item }) => item));
      slice.forEach((job, at) => {
        if (at < results.length) job.done = { result: results[at] };
        else job.taken = false;
      });
      sliceLength = results.length < slice.length ? results.length || 1 : Math.min(LARGEST_SLICE, slice.length * 2);
    } catch (error) {
      slice[0].failed = { error };
    }
    busyLanes--;
    wake();
  }

  function startWork(): void {
    if (input === "idle" && groupsRead - (jobs.at(0)?.group ?? groupsRead) < GROUPS_AHEAD) read();
    for (let at = 0; busyLanes < lanes && at < jobs.length; ) {
      const slice: Job<Item, Result>[] = [];
      for (; at < jobs.length && slice.length < sliceLength; at++) if (!jobs[at].taken) slice.push(jobs[at]);
      if (slice.length > 0) run(slice);
    }
  }

  function takeResults(): Result[] {
    const results: Result[] = [];
    for (let done = jobs.at(0)?.done; done; done = jobs.at(results.length)?.done) results.push(done.result);
    jobs.splice(0, results.length);
    return results;
  }

  const isFinished = (): boolean => input === "ended" && jobs.length === 0;
  while (!isFinished()) {
    const results = takeResults();
    const failed = jobs.length > 0 ? jobs[0].failed : inputFailed;
    if (!failed) startWork();
    if (results.length > 0) yield results;
    else if (failed) throw failed.error;
    else await new Promise<void>((resolve) => (wake = resolve));
  }
}
