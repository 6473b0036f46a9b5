import {
  type Board,
  GaveUpError,
  route,
  type SolveOptions,
  type Square,
  sample,
  solutions,
  solvePacked,
} from "@knight/core";
import {
  answerFields,
  answerRules,
  boardToShow,
  messageIn,
  reportWords,
  rulesLine,
  scoreOf,
} from "@knight/core/internal";
import { Option } from "commander";
import { EXIT, raiseExitStatus } from "../exit-status.js";
import { withTimeLeft } from "../flags/limits.js";
import { wholeNumber } from "../flags/values.js";
import { note, say } from "../io/status.js";
import { jsonLine } from "../text/json-line.js";
import { namesOf } from "../text/verdicts.js";
import { counted } from "../text/words.js";
import { type AnswerOutput, presentFailure, presentGaveUp } from "./answer.js";
import { writeInSeries } from "./series.js";

export interface AllFlags {
  readonly all?: boolean;
  readonly limit?: number;
}

export const allOptions = (): Option[] => [
  new Option("--all", "list every solution, as it is found"),
  new Option("--limit <N>", "list up to N solutions").argParser(wholeNumber(1)).implies({ all: true }),
];

const TOO_MANY =
  "A fair draw has to count every tour, and these do not fit in the memory. --seed gives other tours, though not fairly.";

interface Listing {
  readonly board: Board;
  readonly options: SolveOptions;
  readonly limit?: number;
  /** So many fair draws, in place of the list. */
  readonly draws?: number;
  /** If there is none, list every forced move. */
  readonly explain?: boolean;
  /** How `text` shows a solution, and how many came before it. Default: its squares, on one line. */
  readonly text?: (path: Square[], index: number) => string;
}

/** Streams the solutions, holding one at a time. With none, it presents the reason. */
export async function presentAll(listing: Listing, output: AnswerOutput): Promise<void> {
  const { board, options, limit, draws, explain } = listing;
  const { format, title, look, showing } = output;
  const { text = (path) => `${namesOf(path, board, look).join(" ")}\n` } = listing;
  const words = reportWords(look);
  const inSeries = format === "text" ? undefined : writeInSeries(format, output);

  const startedAt = Date.now();
  const verdict = board.kind === "route" ? route(board, options) : solvePacked(board, options);
  if (verdict.status !== "solved") return presentFailure(boardToShow(board), verdict, output, explain);
  const score = "moves" in verdict ? { moves: verdict.moves, optimal: true } : verdict.optimal && scoreOf(verdict);
  if (!draws && options.seed !== undefined) note(words.seedUnused(), look);

  // The solutions are all of one length, and so are saved with the same rules.
  const rules = answerRules(board, ("cells" in verdict ? verdict.cells : verdict.path).length, output.rules);
  const fields = format === "json" && { ...score, ...answerFields(board, rules, showing.isBare) };
  const footer = rulesLine(board.knight ? undefined : rules, board);
  const write = (path: Square[], index: number): string => {
    if (fields) return jsonLine({ status: "solved", path, ...fields });
    return inSeries ? inSeries({ board, path, title, rules }, index) : text(path, index) + footer;
  };

  let listed = 0;
  let ending = draws ? "" : words.listEnds({ ending: "whole" });
  function* pieces(): Generator<string> {
    try {
      const rest = withTimeLeft(options, startedAt);
      for (const path of draws ? sample(board, { ...rest, count: draws }) : solutions(board, rest)) {
        yield write(path, listed++);
        if (listed !== limit) continue;
        ending = words.listEnds({ ending: "limit" });
        return;
      }
    } catch (error) {
      // With nothing to show for the search, a file is left as it was.
      if (!(error instanceof GaveUpError) || listed === 0) throw error;
      raiseExitStatus(EXIT.gaveUp);
      ending = draws ? error.message : `${messageIn(look, error)} ${words.listEnds({ ending: "cut" })}`;
    }
  }
  try {
    await output.stream(pieces());
  } catch (error) {
    if (!(error instanceof GaveUpError)) throw error;
    const why = draws && error.limit === "memory" ? TOO_MANY : undefined;
    return presentGaveUp({ status: "unknown", limit: error.limit }, output, why);
  }
  if (ending) say(`${draws ? `Drew ${counted(listed, "solution")}.` : words.listed({ count: listed })} ${ending}`);
}
