import { type Board, hasSquare, type Rules } from "@knight/core";
import type { TourQuestion } from "../analysis/questions.js";
import { isBlank } from "./drawing.js";
import { noting, type State } from "./state.js";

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

/** Questions are compared by identity, so a drawing must always give the same two boards. */
const boardsToTour = new WeakMap<Board, { readonly whole: Board; readonly shape: Board }>();

/** The whole board, or the shape that the pieces cover. */
export function boardToTour({ board, tour }: State): Board {
  const boards = boardsToTour.get(board) ?? {
    whole: { ...board, mask: null, knight: null },
    shape: { ...board, knight: null },
  };
  boardsToTour.set(board, boards);
  return tour.onShape && !isBlank(board) ? boards.shape : boards.whole;
}

export function tourQuestion(state: State): TourQuestion {
  const board = boardToTour(state);
  const { kind, start } = state.tour;
  const { rules } = TOUR_KINDS[kind];
  return { topic: "tour", board, rules, start: start && hasSquare(board, start) ? start : null, seed: state.seed };
}

export const touring = (state: State, changes: Partial<State["tour"]>): State => ({
  ...state,
  tour: { ...state.tour, ...changes },
});

export function startTourAtCursor(state: State): State {
  const { cursor } = state;
  if (hasSquare(boardToTour(state), cursor)) return touring(state, { start: cursor });
  return noting(state, "That square is not part of the shape.", "bad");
}

export function toggleShape(state: State): State {
  if (isBlank(state.board)) return noting(state, "Draw a shape with pawns first, in Edit.");
  return touring(state, { onShape: !state.tour.onShape });
}

export function chooseTourKind(state: State): State {
  const choices = TOUR_KINDS.map(({ name }, kind) => ({
    key: String(kind + 1),
    label: name,
    choose: (now: State) => touring(now, { kind }),
  }));
  return { ...state, dialog: { kind: "menu", title: "Kind of tour", choices, selected: state.tour.kind } };
}
