// Reads rules by their forms, for the library and for every front end.

import { parseLeaper } from "../board/leaper.js";
import { CHESSBOARD, type Size } from "../board/square.js";
import { type Ruled, withHeldRules } from "../rules/held.js";
import { ALL_RULES, type AnyRuleName, RULE_NAMES, type Rules } from "../rules/names.js";
import type { Form } from "../rules/rule.js";
import { spellingOf } from "../rules/table.js";
import { asIs, asMoves, asSquare, type Reader } from "./options.js";

const BY_FORM: Readonly<Record<Form["kind"], Reader>> = {
  switch: asIs,
  choice: asIs,
  counts: asIs,
  square: asSquare,
  moves: asMoves,
  measure: (value) => (typeof value === "string" && /^\d+°?$/.test(value) ? Number.parseInt(value, 10) : value),
  leaps: (value) => (typeof value === "string" ? parseLeaper(value) : value),
};

export function ruleReaders<Name extends AnyRuleName>(names: readonly Name[]): Record<Name, Reader>;
export function ruleReaders(names: readonly AnyRuleName[]): Record<string, Reader> {
  return Object.fromEntries(names.map((name) => [name, BY_FORM[spellingOf(name).form.kind]]));
}

type AnyRules = Rules & { readonly safe?: boolean };

/**
 * The rules among a command's flags, a request's fields or the like, with their squares placed on a board of this size.
 * Null counts as left out. The values are checked by the function that is given them. If the board was read with
 * rules of its own, those that are not replaced come too.
 */
export function rulesIn<Name extends AnyRuleName>(
  source: object,
  size: Ruled<Size>,
  names: readonly Name[],
): Pick<AnyRules, Name>;
export function rulesIn(source: object, size: Ruled<Size>): Rules;
export function rulesIn(source: object, size: Size, names: readonly AnyRuleName[] = RULE_NAMES): object {
  const rules: Record<string, unknown> = {};
  for (const name of names) {
    const value: unknown = Reflect.get(source, name);
    if (value !== undefined && value !== null) rules[name] = BY_FORM[spellingOf(name).form.kind](value, name, size);
  }
  return withHeldRules(size, rules);
}

/** The rules that are the same on any board, by which a reader judges a text. */
export const pieceIn = (source: object): Pick<Rules, "leaper" | "wrap"> =>
  rulesIn(source, CHESSBOARD, ["leaper", "wrap"]);

/** The rules of a batch's item, over those of the whole batch. Prescribed moves add up, and any other rule is replaced. */
export function withOwnRules(shared: object, own: object): Record<string, unknown> {
  const rules: Record<string, unknown> = {};
  for (const name of ALL_RULES) {
    const given = [shared, own].map((source) => Reflect.get(source, name) ?? null).filter((value) => value !== null);
    if (given.length > 0) rules[name] = spellingOf(name).form.kind === "moves" ? given.flat() : given.at(-1);
  }
  return rules;
}
