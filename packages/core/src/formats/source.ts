import { InputError, type InputErrorCode } from "../base/errors.js";
import { complaintWords, fileWords, type Spoken, type Wording } from "../words/language.js";

/** What a reader has to say, in any language. Most need only the readers' own section of the catalogue. */
export type Saying = (say: ReturnType<typeof fileWords>, spoken: Spoken) => string;

export const wordingOf =
  (saying: Saying): Wording =>
  (spoken) =>
    saying(fileWords(spoken), spoken);

/** Typography, and the plain text that it stands for. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes begin with one
  [/\x1b\[[\d;]{0,40}m|[\p{Cf}\p{Variation_Selector}\0\x1a]|^\ufffd{2}/gu, ""],
  [/[\p{Zs}\v\f]/gu, " "],
  [/[\p{Pd}−]/gu, "-"],
  [/[“”„«»″]/g, '"'],
  [/[‘’‚′]/g, "'"],
  [/[·•∙⋅]/g, "."],
  [/…/g, "..."],
  [/[×✕✗]/g, "x"],
  // The knight in Russian and in Hindi. A Russian keyboard has its own x.
  [/(?<!\p{L})(?:К|घो)(?=[a-z]\d|[xх:][a-z]\d)/gu, "N"],
  [/(?<=N)[х:](?=[a-z]\d)/g, "x"],
  [/[→⇒⟶➔➜]/g, ">"],
  [/[│┃║¦]/g, "|"],
  [/[─━═]/g, "="],
  [/[\u2500-\u257f]/g, "+"],
];

/** Text copied from a typeset page: `k$\_$idx $=(3,3)$`. */
const LATEX = /\$\\[_{]|#\$\d|\$\(\d/;

/** The one step that every reader's text goes through. It keeps each line where it was. */
export function tidy(original: string): string {
  let text = original;
  if (/[^\t\n -~]/.test(text)) {
    for (const [pattern, plain] of SPELLINGS) text = text.replace(pattern, plain);
    text = text.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
  }
  if (LATEX.test(text)) text = text.replaceAll("$", "");
  return text.replace(/\\(?=[_{}#])/g, "");
}

/** The letters of most scripts, for a character class. The exact `\p{L}` costs milliseconds to compile, each time. */
export const LETTERS = String.raw`A-Za-z\xc0-\u1fff\u3040-\ud7ff`;
const LETTER = new RegExp(`[${LETTERS}]`);

export function hasLetter(text: string): boolean {
  return LETTER.test(text);
}

export function blanks(text: string): string {
  return " ".repeat(text.length);
}

/** An input's text. Readers keep offsets into it, which become lines and columns only for a message. */
export class Source {
  /** As it was written, but for its line ends. */
  readonly original: string;
  readonly text: string;
  private lineStarts: number[] | undefined;
  private originalLines: string[] | undefined;

  /** How many lines of the input lie above this part of it. */
  private readonly above: number;

  constructor(input: string, spelling: "tidied" | "verbatim" = "tidied", above = 0) {
    this.above = above;
    this.original = input.replace(/\r\r?\n|[\r\x85\u2028\u2029]/g, "\n").replace(/^\ufeff+/, "");
    this.text = spelling === "tidied" ? tidy(this.original) : this.original;
  }

  place(at: number): { line: number; column: number } {
    this.lineStarts ??= [0, ...Array.from(this.text.matchAll(/\n/g), (match) => match.index + 1)];
    let [low, high] = [0, this.lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.lineStarts[middle] <= at) low = middle;
      else high = middle;
    }
    return { line: this.above + low + 1, column: at - this.lineStarts[low] + 1 };
  }

  where(at: number, spoken: Spoken): string {
    return fileWords(spoken).where(this.place(at));
  }

  /** The whole line around an offset, as it was written. */
  originalLine(at: number): string {
    return this.lines()[this.place(at).line - this.above - 1];
  }

  /** The lines from one offset up to another, as an input of their own. */
  part(at: number, end?: number): Source {
    const [first, last] = [at, end].map((offset) => offset && this.place(offset).line - this.above - 1);
    return new Source(this.lines().slice(first, last).join("\n"), "tidied", this.above + (first ?? 0));
  }

  private lines(): string[] {
    this.originalLines ??= this.original.split("\n");
    return this.originalLines;
  }

  /** The lines of a span, without the span itself. */
  lineAround(at: number, end: number): string {
    return `${/.*$/.exec(this.text.slice(Math.max(at - 200, 0), at))} ${/.*/.exec(this.text.slice(end, end + 200))}`;
  }

  fault(code: InputErrorCode, at: number, cause: Saying): InputError {
    const place = this.place(at);
    const said: Wording = (spoken) => complaintWords(spoken).atLine({ ...place, complaint: wordingOf(cause)(spoken) });
    return new InputError(code, said, place);
  }

  /** The fault of finding something else at an offset. By default that is named by the word that stands there. */
  expected(at: number, what: Saying, found?: string): InputError {
    return this.fault("syntax", at, (say, spoken) =>
      say.expected({ what: what(say, spoken), found: found ?? foundAt(this.text, at, spoken) }),
    );
  }
}

/** What stands at an offset, for "expected …, but got …". */
export function foundAt(text: string, at: number, spoken: Spoken): string {
  const word = /^\S+/.exec(text.slice(at, at + 20));
  if (word) return quoted(word[0]);
  return fileWords(spoken).nothing({ isEnd: at >= text.length });
}

/** A piece of the input, short and safe to print. */
export function quoted(text: string): string {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `"${text.slice(0, 20).replace(/[\p{Cc}\p{Cf}]/gu, escaped)}${text.length > 20 ? "…" : ""}"`;
}

/** Matches a sticky pattern at an offset. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export interface Span {
  readonly at: number;
  readonly end: number;
}

/** The text with the spans, which are in order, turned to spaces: what one reader leaves for the next. */
export function without(text: string, spans: readonly Span[]): string {
  let rest = "";
  for (const { at, end } of spans)
    rest += text.slice(rest.length, at) + " ".repeat(Math.max(end - Math.max(at, rest.length), 0));
  return rest + text.slice(rest.length);
}
