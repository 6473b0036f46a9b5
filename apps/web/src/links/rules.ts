import { InputError, type Rules, type Size } from "@knight/core";
import { type AnyRuleName, BEST_RULES, CHECKED_RULES, rulesIn, spellingOf } from "@knight/core/internal";
import type { Query } from "../platform/place.js";
import { isOn, oneOf, wholeNumber } from "./values.js";

/** The rules of a tour that a query names, each by its form. Throws InputError. */
export function linkedRules(query: Query, size: Size): Rules {
  return rulesIn(
    Object.fromEntries([...CHECKED_RULES, ...BEST_RULES].map((name) => [name, valueIn(query, name)])),
    size,
  );
}

function valueIn(query: Query, name: AnyRuleName): unknown {
  const { form } = spellingOf(name);
  if (form.kind === "switch") return isOn(name, query[name]);
  if (form.kind === "choice") return oneOf(name, query[name], form.choices);
  if (form.kind !== "counts") return query[name] || undefined;
  if (query[name])
    throw new InputError("invalid", `In a link, ${name} is given as ${form.names.join(" and ")}.`, { field: name });
  const counts = form.names.map((part) => [part, wholeNumber(part, query[part])]);
  return counts.some(([, count]) => count !== undefined) ? Object.fromEntries(counts) : undefined;
}

/** The names under which a query gives the rule. */
export function parametersOf(name: AnyRuleName): readonly string[] {
  const { form } = spellingOf(name);
  return form.kind === "counts" ? form.names : [name];
}

/** The change to a query that takes these rules out of it. */
export const without = (names: readonly AnyRuleName[]): Query =>
  Object.fromEntries(names.flatMap(parametersOf).map((parameter) => [parameter, ""]));
