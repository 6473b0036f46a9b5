// The tasks that read or write text.
export { classTable } from "@knight/core/internal";
export { judgeGrid } from "./grids.js";
export { readBoards, readText } from "./reading.js";
export { writeFile } from "./writing.js";

export const loadSheets = (): Promise<typeof import("./sheets.js")> => import("./sheets.js");
