export { routeMaker as maker } from "@knight/core/internal";
export { answerOrder, shortestRoute } from "@knight/editor/answer";
