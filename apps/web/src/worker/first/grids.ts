export { gridMaker as maker, levelWithoutSearch } from "@knight/core/internal";
export { answerOrder } from "@knight/editor/answer";
