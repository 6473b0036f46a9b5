export { answerOrder } from "@knight/editor/answer";
