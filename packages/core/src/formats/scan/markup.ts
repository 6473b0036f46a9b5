import { blanks } from "../source.js";

const same = (text: string, by: string): string => by.padEnd(text.length);

/** What only wraps or decorates data. */
const WRAPPING =
  /<\/?(?:(?:pre|code|table|p|b)(?: [^<>\n]{0,200})?|(?!br|tr)[a-z]{2,20})>|\bvec!|&nbsp;|<!--|\[\/?(?:fen|code)\]|\\(?:begin\{\w+\}(?:\{[|lcr ]+\})?|end\{\w+\}|hline|(?:text|math)bf)|[-=]{1,9}>|\bZ0\b|(?:#2A|\b(?:list|vector|array|seq)(?:Of)?)(?=\()|^ {0,9}(?:%|>(?: ?>){0,9})/gim;
/** `**1**`, `*1*`, and among other numbers `-1-` and `1*`. */
const STRESSED =
  /\*\*(?:\d{1,9}|[knp])\*\*|(?<![^ |\n])(?:(?=[-*]\d+[-*][ |]+\d)|(?<=\d[ |]{1,9}))(?:-\d+-|\*?\d+\*)(?![^ |\n])/gi;
/** The end of a row in LaTeX, HTML or a string, and in the homework's diagram when its lines run together. */
const ROW_END = /\\[\\n]|<br ?\/?>|<\/tr>| (?=#\d+ ?[-.pk] ?[-.pk])(?<=\S {1,40})/gi;

/** Bands of barred lines, each at least two high, with a rule under each. */
const RULED_TABLE = /(?<=[-+=]{3} *\n)(?:(?: {0,80}\|.*\n){2,9} {0,80}[-+=|][-+=| ]*[-=][-+=|]*(?![^\n])\n?){2,2048}/g;

/** In order. Each keeps the length of what it replaces. */
const REWRITES: readonly (readonly [RegExp, (match: string) => string])[] = [
  [/^[ \t]{0,80}\/\*[\s\S]*?(?:\*\/|(?![\s\S]))/gm, blockComment],
  [/\{\{chess diagram[^}]{0,2000}/gi, (wiki) => wiki.replace(/^ *\||\|=/gm, blanks).replaceAll("|", ",")],
  [/^\{\|[\s\S]*?(?:\n\|\}|(?![\s\S]))/gm, wikiTable],
  [/\[\/?t(?:[dhr]|able)\]/gi, (forumTag) => `<${forumTag.slice(1, -1)}>`],
  [/<tr\b[\s\S]*?(?:<\/tr>|(?![\s\S]))/gi, htmlRow],
  [/<(?:knight|pawns?)>/gi, (tag) => ` ${tag.slice(1, -1)}:`],
  [WRAPPING, blanks],
  [/(?:1-0|0-1|1\/2-1\/2)(?<=[a-z]\d[ -]{1,9}[-\d/]+)(?= *$)/gm, blanks],
  // The homework explains its coordinates beside its diagram.
  [/Row \d: ?\(\d, ?0\),[^.\n]{0,20}\.\.\.[ ,]{0,3}\(\d, ?7\)/g, blanks],
  [RULED_TABLE, withFlatCells],
  // The rows of YAML, and a spreadsheet's decimal commas.
  [/^ {0,80}- (?=\[[^\]\n]{1,20},)/gm, blanks],
  [/^(?:\d+,0+[;\t]){2,4096}\d+,0+$/gm, (row) => row.replaceAll(",", ".")],
  [STRESSED, (cell) => cell.replace(/[-*]/g, " ")],
  [/^ {0,80}(?!\d{4}-\d\d-\d\d *$)\d+(?:-\d+){2,4096} *$/gm, (row) => row.replaceAll("-", " ")],
];

/** The text as plain lines of cells, with everything that is left at the offset where it was. */
export function withoutMarkup(written: string, isHashAMark: boolean): string {
  const isCommentedOut = !isHashAMark && /^\s*# /.test(written) && !/^ *[^#\s]|#.*#|#\S/m.test(written);
  const text = isCommentedOut ? written.replaceAll("#", " ") : written;
  if (![..."<>*-=\\&{[(#%ZR", ",0"].some((sign) => text.includes(sign))) return text;
  return REWRITES.reduce((plain, [pattern, rewrite]) => plain.replace(pattern, rewrite), text);
}

/** A star is the comment's margin only if every line has one: a shape may be drawn with stars. */
function blockComment(comment: string): string {
  const inside = comment.replace(/\/\*+/, blanks).replace(/\*{1,80}\/$/, blanks);
  return /\n(?![ \t]*\*)/.test(comment) ? inside : inside.replace(/(\n[ \t]*)\*/g, "$1 ");
}

/** Cells that are several lines high have their number on one of them. The others become rules. */
function withFlatCells(table: string): string {
  const BAND = /(?:^ *\|(?!.*[-=]{3}).*\n)+/gm;
  const isFilled = (line: string): boolean => /[^\s|]/.test(line);
  const bands = Array.from(table.matchAll(BAND), ([band]) => band.trimEnd().split("\n"));
  if (bands.some((lines) => lines.length !== bands[0].length || lines.filter(isFilled).length > 1)) return table;
  return table.replace(BAND, (band) => {
    const lines = band.split("\n");
    const kept = Math.max(lines.findIndex(isFilled), 0);
    return lines.map((line, index) => (index === kept ? line : "=".repeat(line.length))).join("\n");
  });
}

function wikiTable(table: string): string {
  const cells = table.replace(/^\{\|.*|\n\|\}|\b(?:style|class|align)="[^"\n]*" ?\|/g, blanks);
  const ruled = cells.replace(/^\|-.*/gm, (line) => "=".repeat(line.length));
  return ruled.replace(/\|\||!!|(?<=[^\s=] *)\n[|!]/g, ", ").replace(/^[|!]/gm, " ");
}

function htmlRow(row: string): string {
  return row.replace(/<\/?t[dhr]\b[^<>]{0,200}>|\n/gi, (tag) =>
    same(tag, /^<\/tr/i.test(tag) ? "\n" : /^<(?:\/t|tr)/i.test(tag) ? "|" : ""),
  );
}

/** Puts each row on a line of its own, also where the whole board is on one: `--p/k--`, `1 4 7; 6 . 2; 3 8 5`. */
export function withRowsApart(written: string): string {
  const text = written.replace(ROW_END, (end) => same(end, "\n"));
  const [only, another] = text.length < 100_000 ? text.matchAll(/^(?=.*\S)[-\d._?#xknpqrb,;/ [\]]+$/gim) : [];
  if (!only || another) return text;
  const parts = (joint: RegExp): string[] => only[0].split(joint).filter((part) => part.trim() !== "");
  const runs = parts(/[/ ]/);
  const areRuns =
    /^[-.#pknqrb/ ]*$/i.test(only[0]) && runs.every(({ length }) => length > 2 && length === runs[0].length);
  const hasCells = (row: string): boolean => row.trim().split(/[ ,]+/, 3).length === 3;
  const joint = areRuns ? /[/ ]/g : [/\//g, /;/g].find((at) => parts(at).length > 1 && parts(at).every(hasCells));
  return joint
    ? text.slice(0, only.index) + only[0].replace(joint, "\n") + text.slice(only.index + only[0].length)
    : text;
}
