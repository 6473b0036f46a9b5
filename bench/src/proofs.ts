// Every "no" of the two corpora, proved and then verified.
import { parseBoard, prove, verify } from "@knight/core";
import type { PlainRules } from "./checking-rules.js";
import { type Case, readData } from "./corpus.js";
import { eachWithin, type Row, timed } from "./report.js";

const TARGET_MS = 2000;

export function proofs(): Row[] {
  const cases = ["boards.jsonl", "leapers.jsonl"]
    .flatMap((name) => readData<Case & { readonly rules?: PlainRules }>(name))
    .filter(({ solvable }) => !solvable);
  const runs = cases.map(({ id, board, rules }) => {
    const { result: characters, ms } = timed(() => {
      const outcome = prove(parseBoard(board), rules);
      if (outcome.status === "proved" && verify(outcome.proof).status === "verified") return outcome.proof.length;
      throw new Error(`${id} has no proof that holds.`);
    });
    return { characters, ms };
  });
  const times = runs.map(({ ms }) => ms);
  const largest = Math.ceil(Math.max(...runs.map(({ characters }) => characters)) / 1000);
  const row = eachWithin(`prove and verify each of ${cases.length} "no"s, first pass`, times, TARGET_MS);
  return [{ ...row, knight: `${row.knight}; up to ${largest} kB` }];
}
