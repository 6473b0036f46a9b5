import { hasSquare, type Rules, type Square } from "@knight/core";
import { hasPieces } from "./drawing.js";
import { boardToTour } from "./game.js";
import { leaving, withoutSquares } from "./history.js";
import { type Model, NEW_ATTEMPT, noting, pathByHand, startedAgain, type Touring } from "./model.js";
import { hidesAnswer } from "./secrecy.js";

export const TOUR_KINDS: readonly { readonly name: string; readonly rules: Rules }[] = [
  { name: "Open", rules: {} },
  { name: "Closed", rules: { closed: true } },
  { name: "Indian, by rows", rules: { indian: "rows" } },
  { name: "Indian, by columns", rules: { indian: "columns" } },
  { name: "Half-turn symmetry", rules: { symmetry: "half-turn" } },
  { name: "Eulerian symmetry", rules: { symmetry: "eulerian" } },
  { name: "Bergholtian symmetry", rules: { symmetry: "bergholtian" } },
  { name: "Quarter-turn symmetry", rules: { symmetry: "quarter-turn" } },
  { name: "Mirror symmetry", rules: { symmetry: "mirror" } },
];

/** The place in TOUR_KINDS of the kind that the rules ask for, or -1. */
export function tourKindOf({ closed = false, indian, symmetry }: Rules): number {
  return TOUR_KINDS.findIndex(
    ({ rules }) => rules.indian === indian && rules.symmetry === symmetry && (symmetry || !!rules.closed === closed),
  );
}

/** A change that takes away moves made by hand can be undone. */
function touring(model: Model, changes: Partial<Touring>): Model {
  const { tour } = model;
  return { ...(pathByHand(tour) ? leaving(model) : model), tour: { ...startedAgain(tour), ...changes } };
}

export const setRules = (model: Model, rules: Rules): Model => touring(model, { rules });

/** Changes the kind, and keeps the other rules. */
export function setTourKind(model: Model, kind: number): Model {
  const { closed, indian, symmetry, ...others } = model.tour.rules;
  return setRules(model, { ...others, ...TOUR_KINDS[kind].rules });
}

export function setStart(model: Model, square: Square | null): Model {
  const { start, ...others } = model.tour.rules;
  if (!square) return start ? setRules(model, others) : model;
  if (!hasSquare(boardToTour(model), square)) return noting(model, "That square is not part of the shape.", "bad");
  return setRules(model, { ...others, start: square });
}

export function toggleShape(model: Model): Model {
  const { board, tour } = model;
  if (!hasPieces(board)) return noting(model, "Draw a shape with pawns first.");
  if (hidesAnswer(model)) return noting(model, "A tour of these pieces would give the puzzle's answer away.");
  return touring(model, { onShape: !tour.onShape, rules: tour.onShape ? tour.rules : withoutSquares(tour.rules) });
}

export function toggleByHand(model: Model): Model {
  const { byHand, setAside, ...tour } = model.tour;
  if (byHand) return { ...model, tour: { ...tour, byHand: null, setAside: byHand } };
  const { start } = tour.rules;
  return { ...model, tour: { ...tour, byHand: setAside ?? { ...NEW_ATTEMPT, played: start ? [start] : [] } } };
}
