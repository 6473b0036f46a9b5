// The mean time of a new process's first three passes over a family of boards, on standard output.
import { parseBoard, solve } from "@knight/core";
import { corpus } from "./corpus.js";
import { timed } from "./report.js";

const PASSES = 3;

const boards = corpus(process.argv[2]).map(({ board }) => parseBoard(board));
const { ms } = timed(() => {
  for (let pass = 0; pass < PASSES; pass++) for (const board of boards) solve(board);
});
console.log(ms / PASSES);
