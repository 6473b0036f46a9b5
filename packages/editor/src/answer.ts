// What needs the solver or the readers. A page keeps it off its main thread.

export { answer } from "./questions/answer.js";
export { answerLevels, levelOf } from "./questions/answer-level.js";
export { answerOrder } from "./questions/answer-order.js";
export { shortestRoute } from "./questions/answer-route.js";
export { figureOf } from "./questions/figure.js";
export { entryOf, readEntries } from "./read-entries.js";
