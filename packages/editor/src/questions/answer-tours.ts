import { type Board, check, count, type Limits, type Rules, solvePacked } from "@knight/core";
import {
  describeCount,
  describeMeasures,
  describeReport,
  describeScore,
  isMove,
  poseMovement,
  scoreOf,
  squareOf,
  squaresOf,
} from "@knight/core/internal";
import type { Decided, Findings, TourCountQuestion, TourQuestion } from "./questions.js";
import { withPlaces } from "./solution.js";

const TRIES_FOR_OPEN_TOUR = 8;
/** They leave it open whether a tour closes. */
const LOOSE_RULES = ["start", "leaper", "wrap", "forbid", "require"];

/** With no rules any tour would do, but whoever chose "open" expects one that does not happen to close. */
export function findTour({ board, rules, seed }: TourQuestion, limits: Limits): Decided {
  const tries = Object.keys(rules).every((rule) => LOOSE_RULES.includes(rule)) ? TRIES_FOR_OPEN_TOUR : 1;
  for (let tried = 1; ; tried++) {
    const tour = solvePacked(board, { ...limits, ...rules, seed: `${seed}.${tried}` });
    if (tour.status !== "solved" || tried === tries || !closes(tour.cells, board, rules))
      return withPlaces(tour, board);
  }
}

function closes(cells: Uint32Array, board: Board, rules: Rules): boolean {
  return isMove(poseMovement(board, rules), board, squareOf(cells[0], board), squareOf(cells[cells.length - 1], board));
}

export function answerTour(question: TourQuestion, limits: Limits): Findings {
  const { board, rules } = question;
  const tour = findTour(question, limits);
  if (tour.status !== "solved") return { tour };
  const score = scoreOf(tour);
  if (score) return { tour, classification: describeScore(score, rules) };
  const report = check(squaresOf(tour.cells, board), board, rules);
  const measures = report.valid && rules.magic ? [describeMeasures(report, board)] : [];
  return { tour, classification: [describeReport(report), ...measures].join("\n") };
}

export function answerTourCount({ board, rules }: TourCountQuestion, limits: Limits): Findings {
  return { tourCount: describeCount(board, rules, count(board, { ...limits, ...rules })) };
}
