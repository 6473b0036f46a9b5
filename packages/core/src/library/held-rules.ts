// Rules that come with a board or a size, and not among the options.
import { InputError } from "../base/errors.js";
import { rulesOfId } from "../puzzle/id.js";
import { withHeldRules } from "../rules/held.js";
import { rulesNamedIn } from "../rules/names.js";
import { asksFor } from "../rules/refuse.js";
import { isHolder } from "./size-like.js";

/** The options, with the `rules` that came with the board, its id, or what holds it. An option replaces one of its name. */
export function withRulesOf<Options extends object>(given: unknown, options: Options): Options {
  const ruled = withHeldRules(typeof given === "string" ? rulesOfId(given) : given, options);
  return typeof given === "object" && given !== null && "board" in given ? withRulesOf(given.board, ruled) : ruled;
}

/** A rule among the board's own fields would be lost, unless it is among the options too. A route holds its own. */
export function refuseHeldRules(given: unknown, options: object = {}): void {
  if (typeof given !== "object" || given === null) return;
  const isOwn = (name: string): boolean =>
    (name === "end" || name === "safe") && (!isHolder(given) || Reflect.get(given, "kind") === "route");
  const field = rulesNamedIn(given).find((name) => !isOwn(name) && asksFor(given, name) && !(name in options));
  if (field === undefined) return;
  throw new InputError("conflict", `\`${field}\` is a rule, not a part of the board: give it as an option.`, { field });
}
