// V8 compiles a function when it is first called, so a code cache holds only what has run. This runs the usual paths.
import { writeFileSync } from "node:fs";
import { cacheFile, compileProgram, runProgram } from "../src/launch.ts";

const EXAMPLES = ["../../examples/solvable.txt", "../../examples/unsolvable.txt"];
const DENSE = "P1PP1P1P/PPPP1P2/PPPPP1P1/PP1PP3/1P1P1PPN/1P1PPP2/2PP1PPP/P3PP2";

async function warmUp() {
  const program = compileProgram("dist");
  for (const board of [...EXAMPLES, DENSE, "8x8"]) {
    await runProgram(program, ["solve", board]);
    await runProgram(program, ["solve", board, "--json"]);
  }
  writeFileSync(cacheFile("dist"), program.createCachedData());
  process.exitCode = 0;
}

warmUp();
