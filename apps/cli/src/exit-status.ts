export const EXIT = {
  /** Solved, valid or done. */
  done: 0,
  /** Unsolvable or invalid. */
  no: 1,
  badInput: 2,
  gaveUp: 3,
  /** A fault in the program, which must not look like an answer. EX_SOFTWARE in sysexits.h. */
  bug: 70,
} as const;

/** The exit status for an answer's `status`. */
export function exitStatusOf(status: string): number {
  return status === "unknown" ? EXIT.gaveUp : status === "unsolvable" ? EXIT.no : EXIT.done;
}

/** Call it before writing the result, so that the status survives a closed pipe. The worst status wins. */
export function raiseExitStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}
