// What the site's worker can do. Each part is loaded when it is first needed.
import type { Limits } from "@knight/core";
import type { Findings, Question } from "@knight/editor";
import { responderFor } from "./respond.js";

function lazily<Input, Output>(load: () => Promise<(input: Input, limits: Limits) => Output>) {
  return async (input: Input, limits: Limits): Promise<Awaited<Output>> => await (await load())(input, limits);
}

const FIRST = {
  capture: () => import("./first/captures.js"),
  route: () => import("./first/routes.js"),
  grid: () => import("./first/grids.js"),
};
const engine = (): Promise<typeof import("./engine.js")> => import("./engine.js");
const files = async (): Promise<typeof import("./files.js")> => (await engine()).loadFiles();

/** What Play asks before its first move loads only its own part of the engine. */
async function answer(question: Question, limits: Limits): Promise<Findings> {
  if (question.topic === "puzzle") {
    const { answerOrder, maker } = await FIRST[question.kind]();
    return answerOrder(question, limits, maker);
  }
  if (question.topic === "levels" && question.kind === "capture") {
    const { answerLevels, gradeCaptures } = await FIRST.capture();
    return answerLevels(question, limits, () => gradeCaptures);
  }
  if (question.topic === "grade" && question.board.clues) {
    const difficulty = (await FIRST.grid()).levelWithoutSearch(question.board, limits);
    if (difficulty) return { difficulty };
  } else if (question.topic === "grade") {
    const { levelOf, gradeCaptures } = await FIRST.capture();
    return { difficulty: levelOf(question.board, limits, gradeCaptures) };
  }
  if (question.topic === "verdict" && question.board.kind === "route") {
    return { verdict: (await FIRST.route()).shortestRoute(question.board, limits) };
  }
  return (await engine()).answer(question, limits);
}

const TASKS = {
  answer,
  makeSet: lazily(async () => (await engine()).makeSet),
  countTours: lazily(async () => (await engine()).countTours),
  readBoards: lazily(async () => (await files()).readBoards),
  readText: lazily(async () => (await files()).readText),
  judgeGrid: lazily(async () => (await files()).judgeGrid),
  classTable: lazily(async () => (await files()).classTable),
  writeFile: lazily(async () => (await files()).writeFile),
  drawSheet: lazily(async () => (await (await files()).loadSheets()).drawSheet),
  previewPage: lazily(async () => (await import("./preview.js")).previewPage),
};

export type Tasks = typeof TASKS;

export const respond = responderFor(TASKS);
