// `fewest`, `most` and `longest`. They compare paths with each other, so no one path can break them.
import { expectBoolean, unexpected } from "../base/expect.js";
import { keepsDrawings } from "./drawn.js";
import { BEST_RULES, MEASURES, type Measure, PLAIN_RULES, RULE_NAMES, type RuleName, type Rules } from "./names.js";
import { conflict } from "./problem.js";
import { asksFor } from "./refuse.js";
import type { Rule } from "./rule.js";

const WITH_LONGEST: readonly RuleName[] = [...PLAIN_RULES, ...BEST_RULES];

export const fewest = extreme("fewest", "the fewest crossings, turns, acute or obtuse angles, or of an angle: 90");
export const most = extreme("most", "the most of any of those");

export const longest: Rule<boolean> = {
  form: { kind: "switch" },
  help: "the most moves; squares may be missed",
  pose(value, _, given) {
    if (!expectBoolean("longest", value)) return {};
    expectOneGoal("longest", given);
    const other = RULE_NAMES.find((name) => !WITH_LONGEST.includes(name) && asksFor(given, name));
    if (other) throw conflict("longest", `and \`${other}\` cannot go together: that is a rule of whole tours.`);
    return { longest: true };
  },
  of: (problem) => problem.longest,
  words: () => ({}),
  isNumbered: false,
  isKeptBy: () => true,
  faults: () => [],
};

function extreme(name: "fewest" | "most", help: string): Rule<Measure> {
  return {
    form: { kind: "measure" },
    help,
    pose(value, _, given) {
      expectOneGoal(name, given);
      return { [name]: expectMeasure(name, value) };
    },
    of: (problem) => problem[name],
    words: (measure) => ({ feature: `the ${name} ${measureName(measure)}` }),
    isNumbered: false,
    isKeptBy: (_, turn, problem) => keepsDrawings(turn, problem),
    faults: () => [],
  };
}

function expectOneGoal(name: string, given: Rules): void {
  const other = (["fewest", "most"] as const).find((goal) => goal !== name && given[goal] !== undefined);
  if (other) throw conflict(name, `and \`${other}\` cannot go together: a path is best by one measure.`);
}

function expectMeasure(field: string, value: Measure): Measure {
  if (typeof value === "number" ? Number.isInteger(value) && value >= 1 && value <= 180 : MEASURES.includes(value)) {
    return value;
  }
  throw unexpected(field, `${MEASURES.map((name) => `"${name}"`).join(", ")}, or an angle from 1 to 180`, value);
}

/** "crossings", "acute angles", "angles of 90°". */
function measureName(measure: Measure): string {
  if (typeof measure === "number") return `angles of ${measure}°`;
  return measure === "acute" || measure === "obtuse" ? `${measure} angles` : measure;
}
