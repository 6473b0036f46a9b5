// The rules by name and type. A bundle that only refuses rules takes this, and not their table.
import type { MoveRules } from "../board/movement.js";
import type { Square } from "../board/square.js";

export const SYMMETRIES = ["half-turn", "eulerian", "bergholtian", "quarter-turn", "mirror"] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

export const MAGIC_KINDS = ["rows", "columns", "semi", "full"] as const;
export type MagicKind = (typeof MAGIC_KINDS)[number];

/** How many of a tour's first N/2 squares, rounded down, lie in a half. An odd board's middle line is in neither. */
export interface Halves {
  readonly top?: number;
  readonly left?: number;
}

export const MEASURES = ["crossings", "turns", "acute", "obtuse"] as const;
/** What a best tour has the fewest or the most of. A turn is any angle but 180, and a number is an angle in whole degrees. */
export type Measure = (typeof MEASURES)[number] | number;

/** What counts as a solution. Solving, counting and listing take the same rules. */
export interface Rules extends MoveRules {
  /** The first square. In a puzzle it is the knight's. */
  readonly start?: Square;
  /** The last square. */
  readonly end?: Square;
  /** The last square is a move from the first. */
  readonly closed?: boolean;
  /** A closed tour that this turn or reflection of its shape leaves unchanged. */
  readonly symmetry?: Symmetry;
  /** With `symmetry`: the path itself is symmetric, its ends changing places, and need not close. */
  readonly open?: boolean;
  /** The first half of the tour fills half the board, and the second repeats it, shifted onto the other half. */
  readonly indian?: "rows" | "columns";
  readonly halves?: Halves;
  /** Of the paths that obey the other rules, only those with the fewest of this. Without `closed` there is no closing move. */
  readonly fewest?: Measure;
  readonly most?: Measure;
  /** Squares may be missed, and only the paths with the most moves are solutions. */
  readonly longest?: boolean;
  /** No two moves cross. */
  readonly uncrossed?: boolean;
  /** The step numbers have one sum in every row, in every column, in both (`semi`), or in the diagonals too (`full`). */
  readonly magic?: MagicKind;
  /** Solutions that are turns or reflections of each other are one. Only those that keep the other rules are used. */
  readonly distinct?: boolean;
}

export const MOVE_RULES = ["leaper", "wrap", "require", "forbid"] as const;

/** What one path can be tested against. The browser app stores rules in this order, so a new one goes last. */
export const CHECKED_RULES = [
  "start",
  "end",
  "closed",
  "symmetry",
  "open",
  "indian",
  "halves",
  ...MOVE_RULES,
  "magic",
] as const;

/** Those that ask for the best paths, or are met in the same way. */
export const BEST_RULES = ["fewest", "most", "longest", "uncrossed"] as const;

export const seeksBest = ({ fewest, most, longest }: Rules): boolean => Boolean(fewest ?? most ?? longest);

/** With those that `check` takes besides. It cannot tell whether a path is the longest, but lets it miss squares. */
export const JUDGED_RULES = [...CHECKED_RULES, "longest", "uncrossed"] as const;

export const RULE_NAMES = [...CHECKED_RULES, "distinct", ...BEST_RULES] as const;
export type RuleName = (typeof RULE_NAMES)[number];

/** With the one that only a route has. */
export const ALL_RULES = [...RULE_NAMES, "safe"] as const;
export type AnyRuleName = (typeof ALL_RULES)[number];

export const ROUTE_RULES = ["start", "end", "safe"] as const;

/** What a problem with no pattern may have. `distinct` is applied to what any method finds. */
export const PLAIN_RULES: readonly RuleName[] = ["start", "end", "closed", ...MOVE_RULES, "distinct"];

const PLACES: ReadonlyMap<string, number> = new Map(ALL_RULES.map((name, place) => [name, place]));

/** The rules that an object has, in the table's order. Most have none, and a small board is solved in microseconds. */
export function rulesNamedIn(holder: object): readonly AnyRuleName[] {
  // A class's getters are not among its keys.
  if (holder.constructor !== Object) return ALL_RULES.filter((name) => name in holder);
  const places: number[] = [];
  for (const key in holder) {
    const place = PLACES.get(key);
    if (place !== undefined) places.push(place);
  }
  return (places.length > 1 ? places.sort((a, b) => a - b) : places).map((place) => ALL_RULES[place]);
}
