import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { type Board, InputError, type Limit, prove, type Rules, type Verdict } from "@knight/core";
import { poseProvable, reportWords } from "@knight/core/internal";
import { Option } from "commander";
import { EXIT, raiseExitStatus } from "../exit-status.js";
import { expectWritable, saveFile } from "../io/save.js";
import { clearProgress, say } from "../io/status.js";
import { type LimitFlags, watchedLimitsOf } from "./limits.js";
import type { OutputFlags } from "./output.js";

export interface ProofFlags extends LimitFlags, OutputFlags {
  readonly proof?: string;
}

export const proofOption = (): Option =>
  new Option("--proof <file>", "if there is none, write a proof for `knight verify`").conflicts([
    "all",
    "batch",
    "sample",
  ]);

/** Call it before the work, so that a refusal wastes none, and call what it returns with the answer. */
export function proofWriter(
  flags: ProofFlags,
  source: string,
  board: Board,
  rules: Rules,
): (answer: Pick<Verdict, "status">) => void {
  const { proof: file } = flags;
  if (file === undefined) return () => {};
  poseProvable(board, rules);
  if (file === "-" || [source, flags.output].some((other) => other !== undefined && isSameFile(file, other))) {
    throw new InputError("conflict", "--proof needs a file of its own: not the board's, nor where the answer goes.");
  }
  expectWritable(file);

  const sayUnwritten = (cause: Limit | "solved" | "unknown"): void => {
    const isLeft = existsSync(file) && statSync(file).isFile();
    say(reportWords(flags).noProof({ cause, isLeft, file }));
  };
  return ({ status }) => {
    if (status !== "unsolvable") return sayUnwritten(status);
    const outcome = prove(board, { ...rules, ...watchedLimitsOf(flags, "Proving") });
    clearProgress();
    if (outcome.status === "solved") throw new Error('The search for a proof of this "no" found a solution.');
    if (outcome.status === "proved") return saveFile(file, outcome.proof);
    raiseExitStatus(EXIT.gaveUp);
    sayUnwritten(outcome.limit);
  };
}

function isSameFile(a: string, b: string): boolean {
  if (!existsSync(a) || !existsSync(b)) return resolve(a) === resolve(b);
  const [one, other] = [a, b].map((path) => statSync(path, { bigint: true }));
  return one.dev === other.dev && one.ino === other.ino;
}
