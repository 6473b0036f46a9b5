import { expose } from "@knight/threads/worker";
import { answer } from "./analysis/answer.js";

const operations = { answer };
export type EditorOperations = typeof operations;

export default expose(operations);
