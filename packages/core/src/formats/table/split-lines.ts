import { InputError } from "../../base/errors.js";

const MAX_LINES = 1_048_576;

const BREAK = /\n|\\n| (?=#\d+ ?[-.pk]{2}|#\d+ ?[-.pk] [-.pk])/gi;
/** A line of nothing but numbers, marks and what separates them. */
const ONLY_CELLS = /^[-\d._?#xknp,;/ [\]]+$/i;

export interface Written {
  readonly text: string;
  readonly at: number;
}

/** Lines, and rows that share a line: `#0---- #1--p-`, `--p/k--`, `1 4 7; 6 . 2; 3 8 5`, or with a written `\n`. */
export function splitLines(text: string): Written[] {
  const lines = splitAt({ text, at: 0 }, BREAK);
  const [only, another] = lines.filter((line) => ONLY_CELLS.test(line.text) && /\S/.test(line.text));
  const joint = only && !another ? jointOf(only.text.trim()) : null;
  return joint ? lines.flatMap((line) => (line === only ? splitAt(line, joint) : line)) : lines;
}

/** What parts the rows of a board that is written on one line. */
function jointOf(line: string): RegExp | null {
  const parts = (joint: RegExp): string[] => line.split(joint, MAX_LINES).filter((part) => part !== "");
  const runs = parts(/[/ ]+/);
  if (/^[-.pkn]{3}[-.pkn/ ]*$/i.test(line) && runs.every((run) => run.length === runs[0].length)) return /[/ ]/g;
  const hasCells = (row: string): boolean => row.trim().split(/[ ,]+/, 3).length === 3;
  return [/\//g, /;/g].find((joint) => parts(joint).length > 1 && parts(joint).every(hasCells)) ?? null;
}

function splitAt({ text, at }: Written, breaks: RegExp): Written[] {
  const lines: Written[] = [];
  let from = 0;
  for (const match of text.matchAll(breaks)) {
    if (lines.push({ text: text.slice(from, match.index), at: at + from }) > MAX_LINES) {
      throw new InputError("too-large", `The input has more lines than the limit, ${MAX_LINES.toLocaleString("en")}.`);
    }
    from = match.index + match[0].length;
  }
  lines.push({ text: text.slice(from), at: at + from });
  return lines;
}
