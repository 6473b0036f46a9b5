// Rules as a file holds them. Each is spelt by its form, so a new rule needs nothing here.

import { InputError, shown } from "../../base/errors.js";
import type { Board } from "../../board/board.js";
import { type Leaper, parseLeaper, pieceOf } from "../../board/leaper.js";
import type { Move } from "../../board/movement.js";
import { type Size, type Square, squareName } from "../../board/square.js";
import { ALL_RULES, RULE_NAMES, type RuleName, type Rules } from "../../rules/names.js";
import { poseProblem } from "../../rules/pose.js";
import { asksFor, refuseRules } from "../../rules/refuse.js";
import type { Form } from "../../rules/rule.js";
import { RULE_TABLE } from "../../rules/table.js";
import { fileWords } from "../../words/language.js";
import { parseMoves } from "../list/move-text.js";
import { parseSquare } from "../list/square-text.js";

/** Of the lines and fields that hold rules, a set's title or a grid. */
export const VERSION = 1;

/** Rules by name, with values that may still be text. */
export type WrittenRules = Readonly<Record<string, unknown>>;

interface Speller {
  /** The look of a value, by which a line of rules is told from a sentence. */
  readonly pattern: RegExp;
  read(text: string, size: Size): unknown;
  write(value: unknown, size: Size): string;
}

const SPELLERS: Readonly<Record<Form["kind"], Speller>> = {
  switch: { pattern: /^$/, read: (text) => text === "" || text, write: () => "" },
  choice: { pattern: /^[\w-]+$/, read: String, write: String },
  measure: { pattern: /^\w+$/, read: (text) => (/^\d+$/.test(text) ? Number(text) : text), write: String },
  square: { pattern: /^[a-z]+\d+$/, read: parseSquare, write: (square: Square, size) => squareName(square, size) },
  leaps: { pattern: /^\S+$/, read: parseLeaper, write: (leaper: Leaper) => leaperText(leaper) },
  moves: {
    pattern: /^[a-z]+\d+-\S+$/,
    read: parseMoves,
    write: (moves: readonly Move[], size) =>
      moves.map((move) => move.map((end) => squareName(end, size)).join("-")).join(),
  },
  counts: {
    pattern: /^\w+=\d+(?:,\w+=\d+)*$/,
    read: (text) => Object.fromEntries(text.split(",").map((part) => [part.split("=")[0], Number(part.split("=")[1])])),
    write: (counts: object) =>
      Object.entries(counts)
        .flatMap(([name, count]) => (count === undefined ? [] : [`${name}=${count}`]))
        .join(),
  },
};

function leaperText(leaper: Leaper): string {
  const { name, leaps } = pieceOf(leaper);
  return /^\w+$/.test(name) ? name : leaps.join("+");
}

const isRuleName = (name: string): name is RuleName => Object.hasOwn(RULE_TABLE, name);
const spellerOf = (name: RuleName): Speller => SPELLERS[RULE_TABLE[name].form.kind];

/** The rules that are asked for, checked against the board, each in its one spelling. Undefined if there are none. */
export function rulesToSave(board: Board, rules: Rules = {}): Rules | undefined {
  if (!ALL_RULES.some((name) => asksFor(rules, name))) return undefined;
  if (board.kind === "route") refuseRules(rules, ALL_RULES, "A route puzzle holds its own rules");
  const problem = poseProblem(board, rules);
  const texts = RULE_NAMES.flatMap((name) => {
    const value = asksFor(rules, name) && RULE_TABLE[name].of(problem);
    return value ? [[name, spellerOf(name).write(value, board)]] : [];
  });
  return placeRules(Object.fromEntries(texts), board);
}

/** "closed, leaper zebra, wrap both", for what `rulesToSave` gave. */
export function rulesText(rules: Rules, size: Size): string {
  const given = RULE_NAMES.filter((name) => rules[name] !== undefined);
  return given.map((name) => `${name} ${spellerOf(name).write(rules[name], size)}`.trimEnd()).join(", ");
}

/** The rules that a line lists, or the first of its items that is no rule. */
export function rulesFrom(text: string): WrittenRules | string {
  const rules: Record<string, string> = {};
  for (const item of text.toLowerCase().replace(/\.$/, "").split(/[,;] /)) {
    const [name, value = "", more] = item.trim().split(/ +/, 3);
    if (!isRuleName(name) || name in rules || more || !spellerOf(name).pattern.test(value)) return item;
    rules[name] = value;
  }
  return rules;
}

/** Turns text into values, with squares on a board of this size. Whoever obeys the rules checks the values. */
export function placeRules(written: WrittenRules, size: Size): Rules | undefined {
  const entries = Object.entries(written).flatMap(([name, value]) => {
    if (!isRuleName(name))
      throw new InputError("invalid", (spoken) => fileWords(spoken).unknownRule({ name: shown(name) }));
    return value === null ? [] : [[name, typeof value === "string" ? spellerOf(name).read(value, size) : value]];
  });
  const rules = Object.fromEntries(entries);
  const asked = entries.filter(([name]) => asksFor(rules, String(name)));
  return asked.length > 0 ? Object.fromEntries(asked) : undefined;
}
