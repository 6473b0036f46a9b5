// What the editor's thread does.
import type { Limits } from "@knight/core";
import { answer, figureOf } from "@knight/editor/answer";
import { exportFigure } from "../io/export.js";
import type { Export } from "./state/state.js";

async function writeExport({ subject, title, path }: Export, limits: Limits): Promise<string[]> {
  return exportFigure({ ...figureOf(subject, limits), title }, path);
}

export const operations = { answer, writeExport };
export type EditorOperations = typeof operations;
