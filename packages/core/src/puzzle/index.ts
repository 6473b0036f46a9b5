export { boardFromId, isPuzzleId, puzzleId } from "./id.js";
export * from "./types.js";
