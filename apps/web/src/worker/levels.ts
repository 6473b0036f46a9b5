export { answerLevels } from "@knight/editor/answer";
