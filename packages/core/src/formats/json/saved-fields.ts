// The fields that say what a board and a path cannot: rules, a set's title, and numbers as they were written.

import type { Grid } from "../../board/tour.js";
import { RULE_NAMES } from "../../rules/names.js";
import { VERSION, type WrittenRules } from "../heading/rule-text.js";
import { plainTitle } from "../heading/title.js";
import type { Context } from "../reading.js";
import { sortFields } from "./fields.js";
import { type Fields, isFields, isList, plain, type Value } from "./literal.js";
import { routeFieldsOf } from "./own-fields.js";
import { mismatch } from "./values.js";

interface Saved {
  /** The object without them. */
  readonly rest: Fields;
  readonly rules?: WrittenRules;
  readonly setTitle?: string;
  readonly grid?: { grid: Grid; at: number };
}

/** Rules may also stand among the other fields, as in a batch, unless the board or the route has a field of that name. */
export function savedFieldsOf(object: Fields, context: Context): Saved {
  const [version, rules, setTitle, grid] = ["version", "rules", "setTitle", "grid"].map((name) =>
    object.fields.find(({ key }) => key === name),
  );
  const nested = isFields(rules?.value) ? rules.value.fields : [];
  if (typeof version?.value === "number" && version.value > VERSION && (nested.length > 0 || setTitle || grid)) {
    throw context.source.fault("syntax", version.at, (say) => say.later());
  }
  const named = object.fields.filter(({ key }) => RULE_NAMES.some((name) => name === key));
  const ofRoute = named.length > 0 ? routeFieldsOf(object, context) : [];
  const loose = sortFields({ ...object, fields: named }, context).unknown.filter((field) => !ofRoute.includes(field));
  const given = [...nested, ...loose];
  const isOwn =
    version?.value === VERSION || object.fields.some(({ key, value }) => key === "kind" && value === "grid");
  const exact = isOwn && isList(grid?.value) && grid.value.items.every(isRowOfSteps) ? grid : undefined;
  const taken = [version, rules, setTitle, exact, ...loose];
  return {
    rest: { ...object, fields: object.fields.filter((field) => !taken.includes(field)) },
    rules: given.length > 0 ? Object.fromEntries(given.map(({ key, value }) => [key, plain(value)])) : undefined,
    setTitle: typeof setTitle?.value === "string" ? plainTitle(setTitle.value) : undefined,
    grid: exact && { grid: gridOf(exact.value, exact.at, context), at: exact.at },
  };
}

const isStep = (cell: Value): cell is number | null =>
  cell === null || (typeof cell === "number" && Number.isInteger(cell) && cell >= 0 && cell < 1e9);
const isRowOfSteps = (row: Value): boolean => isList(row) && row.items.every(isStep);

function gridOf(value: Value, at: number, context: Context): Grid {
  const rows = isList(value) ? value.items.filter(isList).map(({ items }) => items.filter(isStep)) : [];
  if (rows[0]?.length > 0 && rows.every(({ length }) => length === rows[0].length)) return rows;
  throw mismatch(value, at, (say) => say.evenRows(), context);
}
