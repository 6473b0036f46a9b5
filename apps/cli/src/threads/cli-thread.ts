import { expose } from "@knight/threads/worker";
import { answerLines } from "./answer-lines.js";
import { draftSlice } from "./draft-slice.js";

const operations = { answerLines, draftSlice };

export type CliOperations = typeof operations;
export default expose(operations);
