import { expectOneOf } from "../base/expect.js";
import { boundingBox, keepsCycle, REFLECTIONS, transformInBox } from "../board/geometry.js";
import { type Square, sameSquare } from "../board/square.js";
import type { Transform } from "../board/transform.js";
import { type Spoken, unmetWords } from "../words/language.js";
import { SYMMETRIES, type Symmetry } from "./names.js";
import type { Problem } from "./problem.js";
import { faultOf, type Rule } from "./rule.js";

const AFTER_PEOPLE: Partial<Record<Symmetry, string>> = { eulerian: "Eulerian", bergholtian: "Bergholtian" };

export const symmetry: Rule<Symmetry> = {
  form: { kind: "choice", choices: SYMMETRIES },
  help: "a closed tour that this turn or reflection leaves unchanged",
  pose: (value) => ({ symmetry: expectOneOf("symmetry", value, SYMMETRIES), closed: true }),
  of: (problem) => problem.symmetry,
  words: (kind) => ({ feature: `${AFTER_PEOPLE[kind] ?? kind} symmetry` }),
  isNumbered: false,
  isKeptBy: () => true,
  faults(kind, tour, problem) {
    // Under `open` it is judged as a path, even if its ends happen to be a move apart.
    const facts = { isClosed: problem.closed, symmetry: symmetryName(problem, kind) };
    return hasSymmetry(problem, tour) ? [] : [faultOf(tour, unmetWords(problem).notSymmetric(facts))];
  },
};

export function symmetryName(spoken: Spoken, kind: Symmetry): string {
  // A case of an ICU select has no hyphen.
  return unmetWords(spoken).symmetry({ kind: kind.replace("-turn", "") });
}

/** Whether a tour that obeys the problem's other rules has the symmetry, if any, that it asks for. */
export function hasSymmetry(
  { symmetry, closed }: Pick<Problem, "symmetry" | "closed">,
  path: readonly Square[],
): boolean {
  const box = boundingBox(path);
  const keeps = (transform: Transform, direction: 1 | -1): boolean => {
    if (closed) return keepsCycle(transform, path, direction);
    // An open tour's ends change places.
    if (direction === 1 && path.length > 1) return false;
    return path.every((square, step) =>
      sameSquare(transformInBox(square, box, transform), path[path.length - 1 - step]),
    );
  };
  const keepsEitherWay = (transform: Transform): boolean => keeps(transform, 1) || keeps(transform, -1);
  if (symmetry === "mirror") return REFLECTIONS.some(keepsEitherWay);
  if (symmetry === "eulerian" || symmetry === "bergholtian")
    return keeps("half-turn", symmetry === "eulerian" ? 1 : -1);
  return symmetry === null || keepsEitherWay(symmetry);
}
