// Every task but Play's first questions. What these load in turn finds the engine there already, and so does not cut it up.
export { answer } from "@knight/editor/answer";
export { countTours } from "./counting.js";
export { makeSet } from "./sets.js";

export const loadFiles = (): Promise<typeof import("./files.js")> => import("./files.js");
