// What the site's worker can do. Each part is loaded when it is first needed.
import type { Limits } from "@knight/core";
import type { Findings, Question } from "@knight/editor";

function lazily<Input, Output>(load: () => Promise<(input: Input, limits: Limits) => Output>) {
  return async (input: Input, limits: Limits): Promise<Awaited<Output>> => await (await load())(input, limits);
}

const MAKERS = {
  capture: () => import("./making-captures.js"),
  route: () => import("./making-routes.js"),
  grid: () => import("./making-grids.js"),
};

/** What Play asks before its first move loads only its own part of the engine. */
async function answer(question: Question, limits: Limits): Promise<Findings> {
  if (question.topic === "puzzle") {
    const [{ answerOrder }, { maker }] = await Promise.all([import("./orders.js"), MAKERS[question.kind]()]);
    return answerOrder(question, limits, maker);
  }
  if (question.topic === "levels") return (await import("./levels.js")).answerLevels(question, limits);
  if (question.topic === "grade" && question.board.clues) {
    const difficulty = (await import("./grading-grids.js")).levelWithoutSearch(question.board, limits);
    if (difficulty) return { difficulty };
  } else if (question.topic === "grade") {
    const { levelOf, grade } = await import("./levels.js");
    return { difficulty: levelOf(question.board, limits, grade) };
  }
  if (question.topic === "verdict" && question.board.kind === "route") {
    return { verdict: (await import("./routes.js")).shortestRoute(question.board, limits) };
  }
  return (await import("./answers.js")).answer(question, limits);
}

export const TASKS = {
  answer,
  makeSet: lazily(async () => (await import("./sets.js")).makeSet),
  readBoards: lazily(async () => (await import("./reading.js")).readBoards),
  readText: lazily(async () => (await import("./reading.js")).readText),
  judgeGrid: lazily(async () => (await import("./grids.js")).judgeGrid),
  countTours: lazily(async () => (await import("./counting.js")).countTours),
  classTable: lazily(async () => (await import("./marking.js")).classTable),
  writeFile: lazily(async () => (await import("./writing.js")).writeFile),
  drawSheet: lazily(async () => (await import("./sheets.js")).drawSheet),
  previewPage: lazily(async () => (await import("./preview.js")).previewPage),
};

export type Tasks = typeof TASKS;
