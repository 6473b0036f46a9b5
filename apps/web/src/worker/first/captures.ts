export { gradeCaptures, gradedMaker as maker } from "@knight/core/internal";
export { answerLevels, answerOrder, levelOf } from "@knight/editor/answer";
