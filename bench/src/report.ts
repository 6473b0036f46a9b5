/** One line of the table: a piece of work, what it took, and how that stands against its target. */
export interface Row {
  readonly work: string;
  readonly knight: string;
  /** What the peer took in the same run, if there is one. */
  readonly peer?: string;
  readonly ratio?: string;
  readonly target?: string;
  /** Left out where there is no target, or the peer is missing. */
  readonly met?: boolean;
}

export function timed<T>(work: () => T): { readonly result: T; readonly ms: number } {
  const startedAt = performance.now();
  const result = work();
  return { result, ms: performance.now() - startedAt };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function sum(values: readonly number[]): number {
  return values.reduce((a, b) => a + b, 0);
}

const WARM_UP_PASSES = 3;
const PASSES = 7;

/** The median of the times that `pass` returns, once it has warmed up. */
export function warmMedian(pass: () => number): number {
  return median(Array.from({ length: WARM_UP_PASSES + PASSES }, pass).slice(WARM_UP_PASSES));
}

const figure = (value: number): string =>
  Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 4 });

export const duration = (ms: number): string => (ms < 1000 ? `${figure(ms)} ms` : `${figure(ms / 1000)} s`);
export const megabytes = (mb: number): string => `${Math.round(mb).toLocaleString("en")} MB`;
export const times = (ratio: number): string => `${figure(ratio)}×`;

/** Cases that must each take at most `mostMs`. One that gave up, at `limitMs`, has the time Infinity. */
export function eachWithin(work: string, timesMs: readonly number[], mostMs: number, limitMs = Infinity): Row {
  const [slowest, late] = [Math.max(...timesMs), timesMs.filter((ms) => ms > mostMs).length];
  const worst = slowest === Infinity ? `over ${duration(limitMs)}` : duration(slowest);
  return {
    work,
    knight: `median ${duration(median(timesMs))}, slowest ${worst}${late > 0 ? `; ${late} late` : ""}`,
    target: `${duration(mostMs)} each`,
    met: late === 0,
  };
}

export function markdownTable(rows: readonly Row[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const header = ["work", "Knight", "peer", "ratio", "target", "result"];
  const body = rows.map(({ work, knight, peer = "", ratio = "", target = "", met }) =>
    line([work, knight, peer, ratio, target, met === undefined ? "" : met ? "met" : "**missed**"]),
  );
  return [line(header), line(header.map(() => "---")), ...body].join("\n");
}
