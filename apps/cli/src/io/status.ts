// Everything that goes to standard error: notes, errors and the progress line that they must not run into.

import type { Progress } from "@knight/core";
import { reportWords, type Spoken } from "@knight/core/internal";
import { plain } from "../text/plain.js";
import { grouped, roughTime } from "../text/words.js";
import { isTerminal, STDERR, writeChunk } from "./descriptor.js";

const FIRST_REPORT_MS = 1000;
const MS_BETWEEN_LOGGED_REPORTS = 10_000;
const ERASE_LINE = "\r\x1b[K";

let progressShown = false;

/** A lost note is no reason to lose the result. */
function writeStatus(text: string): void {
  try {
    writeChunk(STDERR, text);
  } catch {}
}

export function clearProgress(): void {
  if (progressShown) writeStatus(ERASE_LINE);
  progressShown = false;
}

export function say(message: string): void {
  clearProgress();
  writeStatus(`${plain(message)}\n`);
}

/** `text` is in the language already. */
export function note(text: string, spoken: Spoken = {}): void {
  say(reportWords(spoken).note({ note: text }));
}

/** Silent for a second. Then one line that is redrawn on a terminal, or a line every ten seconds in a log. */
export function progressLine(activity: string): (detail: string) => void {
  const startedAt = Date.now();
  let dueMs = FIRST_REPORT_MS;
  return (detail) => {
    const elapsedMs = Date.now() - startedAt;
    if (elapsedMs < dueMs) return;
    const line = `${activity}... ${Math.floor(elapsedMs / 1000)} s, ${detail}`;
    progressShown = process.env.TERM !== "dumb" && isTerminal(STDERR);
    writeStatus(progressShown ? ERASE_LINE + line : `${line}\n`);
    dueMs = elapsedMs + (progressShown ? 100 : MS_BETWEEN_LOGGED_REPORTS);
  };
}

/** `before` is the part of the whole that an earlier run did: `fraction` is then of the rest. */
export function describeProgress({ steps, elapsedMs, fraction, value, bound }: Progress, before = 0): string {
  if (fraction === undefined && value !== undefined) return `best so far ${value}, bound ${bound}`;
  if (fraction === undefined) return `${grouped(Math.round(steps))} steps`;
  const percent = `${Math.floor((before + (1 - before) * fraction) * 100)}%`;
  return fraction > 0 ? `${percent}, about ${roughTime((elapsedMs / 1000 / fraction) * (1 - fraction))} left` : percent;
}
