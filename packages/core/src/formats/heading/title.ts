import type { Reading } from "../reading.js";
import { blanks, hasLetter, type Source } from "../source.js";

export const TITLE_LINE = /^([ \t#"]{0,8}title[ \t]{0,8}[:=])(.*)$/gim;
const NOT_A_TITLE =
  /^(?:```|~~~|<\w+>|\[code\]|sep=|"?route ?: ?fewest|size\b|import |from \w+ import|#!|# -\*-|def |class |\d+ ?x ?\d+$)/i;

/** One line of plain text: no control characters, and none that reorder what follows. */
export function plainTitle(title: string): string {
  return title.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();
}

/** Blanks what follows `Title:`, so that no title is ever taken for data. */
export function hideTitles(text: string): string {
  return text.replace(TITLE_LINE, (_, label: string, title: string) => label + blanks(title));
}

/** Gives each reading the title above it: a `Title:` line, or else the first line of words. */
export function withTitles(readings: readonly Reading[], text: string, source: Source): Reading[] {
  return readings.map((reading, index) => {
    const from = index === 0 ? 0 : readings[index - 1].end;
    const title = reading.title ?? titleBetween(text, source, from, reading);
    return title ? { ...reading, title: plainTitle(title) } : reading;
  });
}

function titleBetween(text: string, source: Source, from: number, reading: Reading): string | undefined {
  const gap = text.slice(from, reading.at);
  const labelled = gap.search(TITLE_LINE);
  if (labelled >= 0) return labelledTitle(source.originalLine(from + labelled), reading);
  // The gap may begin and end inside lines of data.
  const start = from === 0 || text[from - 1] === "\n" ? 0 : gap.indexOf("\n") + 1;
  for (const line of gap.slice(start, gap.lastIndexOf("\n") + 1).matchAll(/^.+$/gm)) {
    if (!hasLetter(line[0]) || NOT_A_TITLE.test(line[0].trim())) continue;
    return firstCell(source.originalLine(from + start + line.index).replace(/^[\s#/*>%]+/, ""));
  }
  return undefined;
}

export function labelledTitle(line: string, { form }: Reading): string {
  const value = (form === "csv" || line.startsWith('"') ? firstCell(line) : line).replace(/^[^:=]*[:=]/, "").trim();
  if (!/^title *= *".*"$/.test(line)) return value;
  try {
    return String(JSON.parse(value));
  } catch {
    return value.slice(1, -1);
  }
}

/** A line without the quotes and the empty cells that a spreadsheet adds. */
function firstCell(line: string): string {
  let end = line.length;
  while (end > 0 && ",;\t ".includes(line[end - 1])) end--;
  const cell = line.slice(0, end);
  return /^".*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}
