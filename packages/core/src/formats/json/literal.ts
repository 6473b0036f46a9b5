import { MAX_DEPTH, MAX_VALUES } from "../limits.js";
import type { Context } from "../reading.js";
import { matchAt, quoted, type Span } from "../source.js";

/** JSON, or a literal of Python or JavaScript, with the offsets that messages need. Tuples and sets are lists. */
export type Value = number | string | boolean | null | List | Fields;

export interface List {
  readonly at: number;
  readonly items: readonly Value[];
}

/** `[row, col]`, which is its own `Address`. A long path has millions, so each is one small object. */
export class Pair implements List {
  readonly at: number;
  readonly row: number;
  readonly col: number;

  constructor(at: number, row: number, col: number) {
    this.at = at;
    this.row = row;
    this.col = col;
  }

  get items(): readonly Value[] {
    return [this.row, this.col];
  }
}

export interface Fields {
  readonly at: number;
  readonly fields: readonly Field[];
}

export interface Field {
  readonly at: number;
  readonly key: string;
  readonly value: Value;
}

export function isList(value: Value | undefined): value is List {
  return typeof value === "object" && value !== null && "items" in value;
}

export function isFields(value: Value | undefined): value is Fields {
  return typeof value === "object" && value !== null && "fields" in value;
}

/** As `JSON.parse` would give it. */
export function plain(value: Value): unknown {
  if (isFields(value)) return Object.fromEntries(value.fields.map((field) => [field.key, plain(field.value)]));
  return isList(value) ? value.items.map(plain) : value;
}

const SPACE = /[\s\u200b]+|(?:#|\/\/).*|\/\*[\s\S]*?(?:\*\/|$)/y;
const PAIR = /\[\d{1,9}, ?\d{1,9}\]/y;
const NUMBER = /[-+]?\d+(?:\.\d*)?(?:e[-+]?\d+)?/iy;
const WORD = /[a-z_]\w*/iy;
const KEY = /(?:"[^"\n]{0,200}"|'[^'\n]{0,200}'|[a-z_]\w{0,200})\s{0,200}:/iy;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };

/** The values from an offset to the end of the text, each with its span: one, or one a line. */
export function parseLiterals({ source, budget }: Context, from: number): (Span & { value: Value })[] {
  const { text } = source;
  let at = from;
  let count = 0;

  function take(pattern: RegExp): string | undefined {
    pattern.lastIndex = at;
    if (!pattern.test(text)) return undefined;
    const token = text.slice(at, pattern.lastIndex);
    at += token.length;
    return token;
  }

  /** Moves past spaces, comments and the given separators, and returns the next character. */
  function skip(separators = ""): string | undefined {
    for (;;) {
      const char = text[at];
      if (char === undefined || (char > "/" && char <= "~" && char !== ";")) return char;
      if (char === " " || separators.includes(char)) at++;
      else if (char === "," || !take(SPACE)) return char;
    }
  }

  function value(depth: number): Value {
    const char = skip();
    const start = at;
    budget.spend(5);
    if (++count > MAX_VALUES) throw source.fault("too-large", at, (say) => say.manyValues());
    if (char === '"' || char === "'") return string(char);
    if (char === "[" || char === "(" || char === "{") return collection(char, depth);
    const number = take(NUMBER);
    if (number) return Number(number);
    const word = take(WORD)?.toLowerCase();
    if (word === "true" || word === "false") return word === "true";
    if (word === "null" || word === "none") return null;
    if (word === "set" && text.startsWith("()", at)) return value(depth);
    if (word && depth > 0 && /^[a-z]{1,2}\d+$/.test(word)) return word;
    at = start;
    throw source.expected(at, (say) => say.aValue());
  }

  function collection(opener: string, depth: number): List | Fields {
    const start = at;
    if (depth === MAX_DEPTH)
      throw source.fault("too-large", at, (say) => say.tooDeep({ isGame: false, most: MAX_DEPTH }));
    const pair = take(PAIR);
    count += pair ? 2 : 0;
    if (pair) return new Pair(start, Number.parseInt(pair.slice(1), 10), Number(pair.slice(pair.indexOf(",") + 1, -1)));
    at++;
    const closer = ")]}"["([{".indexOf(opener)];
    const hasKeys = opener === "{" && (skip() === "}" || matchAt(KEY, text, at));
    const [items, fields]: [Value[], Field[]] = [[], []];
    for (let char = skip(); char !== closer; char = skip()) {
      if (char === undefined || ")]}".includes(char)) throw source.expected(at, () => quoted(closer));
      const [keyAt, key] = [at, hasKeys && take(KEY)];
      if (key) fields.push({ at: keyAt, key: key.replace(/["':]/g, "").trim(), value: value(depth + 1) });
      else if (hasKeys) throw source.expected(at, (say) => say.aName());
      else items.push(value(depth + 1));
      if (skip() === ",") at++;
    }
    at++;
    // A grown array keeps spare room, which millions of squares cannot afford.
    return hasKeys ? { at: start, fields: fields.slice() } : { at: start, items: items.slice() };
  }

  function string(quote: string): string {
    const start = at++;
    for (; text[at] !== quote; at += text[at] === "\\" ? 2 : 1) {
      if (at >= text.length) throw source.fault("syntax", start, (say) => say.unclosed({ what: "quotation" }));
    }
    return text.slice(start + 1, at++).replace(/\\(u[\da-fA-F]{4}|.)/g, unescaped);
  }

  const values: (Span & { value: Value })[] = [];
  while (skip(",;)") !== undefined && !text.startsWith("```", at)) values.push({ at, value: value(0), end: at });
  return values;
}

function unescaped(_: string, code: string): string {
  return code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code);
}
