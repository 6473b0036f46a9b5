export { grade } from "@knight/core";
export { answerLevels, levelOf } from "@knight/editor/answer";
