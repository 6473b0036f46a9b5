import { latin1toString } from "@exodus/bytes/single-byte.js";
import { MAX_LINES, MAX_TOKENS, tooMany } from "../limits.js";
import { isWord } from "../marks.js";
import type { Context } from "../reading.js";
import { LETTERS } from "../source.js";

/**
 * A text cut into tokens. `kinds` has a letter for each, so that a pattern can match a run of them:
 * `n` a number, `s` a square, `m` one or more marks, `w` a word, `c` the start of a comment, `(` and `)` any bracket,
 * `:`, `=`, and a line break. Commas, bars and quotes are space.
 */
export interface Tokens {
  readonly text: string;
  readonly kinds: string;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

/** A piece, a capture sign, a file and a rank. A capital is a piece only before a small letter; S and C are knights abroad. */
export const SQUARE_NAME =
  /(?:[wb](?=[KQRBNP][a-z]))?(?:([KQRBNPSC](?=[a-z])|[♔-♟] ?(?=[a-zA-Z]))|)(?:(?<=\d)x(?=[a-z]\d)|(?<=[NSC♘♞])x(?=[a-z]))?([a-zA-Z]{1,6})(\d{1,9})(?![\d_])/y;
const REAL = String.raw`[-+]?\d{1,15}(?:\.\d{1,15})?`;
const PAIR = new RegExp(
  String.raw`[(\[{<]\s{0,40}${REAL}(?:\s{0,40}[,;]\s{0,40}| \. | {1,9})${REAL}\s{0,40},?\s{0,40}[)\]}>]`,
  "y",
);
const NAMED_PAIR =
  /r(?:ow)?[ :="']{0,4}\d+[\s,;"']{0,40}c(?:ol(?:umn)?)?[ :="']{0,4}\d+|x["']? ?[:=] ?\d+[\s,;"']{1,40}y["']? ?[:=] ?\d+/iy;
const POINT = new RegExp(String.raw`\{\s{0,40}["']?(?:${NAMED_PAIR.source})\s{0,40}\}`, "iy");
/** Two numbers with a comma are a row of two cells, unless a label or another square is beside them. */
const BARE_PAIR =
  /(?<![\d,]|\d[-/])\d+,\d+(?=[ \t;-]{1,9}\d+,\d+(?![\d.]|,\d))|(?<=[:=][ \t]{0,9})\d+ ?, ?\d+(?![\d.]| ?, ?\d)/y;
const INDEXED = /(?<=\w)\[\d+\]\[\d+\](?= {0,9}=)/y;
const NEXT_PAIR = /(?<![\d,])\d+,\d+(?![\d.]|,\d)/y;
const SIZE_OR_DATE =
  /\d+x\d+(?![\dx])|\d{4}-\d\d-\d\d(?:[ T][\d:.,]+)?|\d\d?([./]| \/ )\d\d?\1\d{2,4}\b|\d\d:\d\d:[\d.]+/iy;
const NUMBER = /(?:(?<![\w.-])-(?=\d+(?![^\s,;|&"')\]}])))?\d+(?:(?:\.\d+)?e\+\d+|\.\d+|(?<!\.\d+)\.(?![^\s,\]]))?/iy;
const SHEET_ERROR = /#(?:N\/A|[A-Z/0]{3,6}[!?])/y;
const COMMENT = /\/\/|<-+|←/y;
const LINK = /[-.*+](?=[a-zA-Z♔-♟]{1,4}\d)|(?<=[a-z]\d+)[-.]{1,3}(?=[a-zA-Z♔-♟])/y;
const CHUNK = /[^\s\d,;|&"'`<>/\\$%()[\]{}:=←]+/y;
const WORD_END = new RegExp(String.raw`(?:'?[\w${LETTERS}]){0,200}`, "y");

/** By character code: the kind of a token of one character, a space for none, or nothing if it takes a pattern. */
const SINGLES = Array.from({ length: 128 }, (_, code) => {
  const char = String.fromCharCode(code);
  return " \t,;|&\"'`>\\$%".includes(char) ? " " : ")]}".includes(char) ? ")" : "\n:=".includes(char) ? char : "";
});

export function tokenText({ text, starts, ends }: Tokens, index: number): string {
  return text.slice(starts[index], ends[index]);
}

/** Whether a size of hundreds of columns is given. Only then is `na1` a square, or the file of three letters in `col1`. */
export function isWide({ size, source }: Context): boolean {
  return (size?.cols ?? 0) > 99 || /size.{0,20}x ?\d{3}/i.test(source.text.slice(0, 1000));
}

export function scan(text: string, context: Context): Tokens {
  const { marks, budget } = context;
  const room = Math.min(text.length, MAX_TOKENS);
  const [kinds, starts, ends] = [new Uint8Array(room), new Int32Array(room), new Int32Array(room)];
  const wide = isWide(context);
  let [at, end, count, lines, last] = [0, 0, 0, 0, ""];
  const takes = (pattern: RegExp, from = at): boolean => {
    pattern.lastIndex = from;
    if (!pattern.test(text)) return false;
    end = pattern.lastIndex;
    return true;
  };
  const kindAt = (char: string): string => {
    if (char >= "0" && char <= "9") {
      if (takes(BARE_PAIR) || (last === "s" && takes(NEXT_PAIR))) return "s";
      return takes(SIZE_OR_DATE) ? "w" : takes(NUMBER) ? "n" : " ";
    }
    if ("([{<".includes(char) && takes(PAIR)) return "s";
    if ((char === "{" && takes(POINT)) || (char === "[" && takes(INDEXED))) return "s";
    if (char === "[" && takes(/\[ {1,3}\]/y)) return "m";
    if ("([{".includes(char)) return "(";
    if ("/<←".includes(char)) return takes(COMMENT) ? "c" : " ";
    if (char === "#" && takes(SHEET_ERROR)) return "w";
    if (char < "A" && takes(LINK)) return " ";
    if (char === "-" && takes(NUMBER)) return "n";
    if ("rRxX".includes(char) && takes(NAMED_PAIR)) return "s";
    if (takes(SQUARE_NAME)) {
      const isLong =
        /^.?.?.?[a-z]{3}\d/i.test(text.slice(at, end)) &&
        !/^[wb]?[KQRBNPSC]x?[a-z]{1,2}\d|^x[a-z]\d/.test(text.slice(at, end));
      return !isLong || wide || (last === "s" && text.length > 2000) ? "s" : "w";
    }
    if (!takes(CHUNK)) return " ";
    if (text[end] === "(" && text.startsWith("knight", at)) return "w";
    if (end === at + 1 ? char < "\u3040" || marks.has(char) || char > "\ud7ff" : !isWord(text.slice(at, end), marks))
      return "m";
    if (char === "#") end = at + 1;
    return char === "#" ? "c" : takes(WORD_END, end) ? "w" : " ";
  };
  for (; at < text.length; at = end) {
    end = at + 1;
    const code = text.charCodeAt(at);
    const isLoneLetter = text[at] >= "a" && text[at] <= "q" && SINGLES[text.charCodeAt(end)];
    const kind = SINGLES[code] || (isLoneLetter ? "m" : kindAt(text[at]));
    if (kind === " ") continue;
    if (count === room) throw tooMany("tokens", MAX_TOKENS);
    if (kind === "\n" && ++lines > MAX_LINES) throw tooMany("lines", MAX_LINES);
    // A # is a mark, until words follow it.
    const followsHash = count > 0 && ends[count - 1] - starts[count - 1] === 1 && text[starts[count - 1]] === "#";
    if (followsHash && ("ws".includes(kind) || /^ (?:knight|pawn)/i.test(text.slice(at - 1, end))))
      kinds[count - 1] = "c".charCodeAt(0);
    kinds[count] = kind.charCodeAt(0);
    starts[count] = at;
    ends[count++] = end;
    if (kind !== "\n") last = kind;
    budget.spend(3);
  }
  return { text, kinds: latin1toString(kinds.subarray(0, count)), starts, ends };
}
