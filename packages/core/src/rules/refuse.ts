// A rule is obeyed or refused, never passed over.
import { InputError } from "../base/errors.js";
import { listed } from "../base/words.js";
import { KNIGHT, pieceOf } from "../board/leaper.js";
import { ALL_RULES, rulesNamedIn } from "./names.js";

const MOST_LISTED = 7;

/** Whether the options have the rule, with a value that changes anything: the knight does not, nor an empty list. */
export function asksFor(options: object, name: string): boolean {
  const value = Reflect.get(options, name);
  if (!value) return false;
  if (name === "leaper") return pieceOf(value).name !== KNIGHT.name;
  return typeof value !== "object" || Object.values(value).some((part) => part !== undefined);
}

/** `because` is a clause, such as "Puzzles are the knight's". */
export function refuseRules(options: object, names: readonly string[], because: string): void {
  const field = names.find((name) => asksFor(options, name));
  if (field) throw new InputError("conflict", `${because}, so \`${field}\` cannot be obeyed here.`, { field });
}

/** Refuses every rule that is not among `taken`. `taker` starts a sentence: "The hint command". */
export function refuseOtherRules(options: object, taken: readonly string[], taker: string): void {
  const other = rulesNamedIn(options).find((name) => !taken.includes(name) && asksFor(options, name));
  if (other === undefined) return;
  const own = ALL_RULES.filter((name) => taken.includes(name)).map((name) => `\`${name}\``);
  const takes = own.length === 0 ? "takes no rules" : `takes no rule but ${listed(own)}`;
  refuseRules(options, [other], `${taker} ${own.length > MOST_LISTED ? "does not take every rule" : takes}`);
}
