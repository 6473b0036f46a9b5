import {
  type Board,
  check,
  type Fault,
  InputError,
  parseTours,
  type SavedTour,
  type Size,
  type Square,
  type Tour,
  type Turn,
} from "@knight/core";
import {
  asRouteBoard,
  describeMeasures,
  describeReport,
  hasBlank,
  isOnBoard,
  JUDGED_RULES,
  landings,
  pieceOf,
  readNumbering,
  reportWords,
  rulesIn,
  type Spoken,
  termWords,
  tourWords,
  withHeldRules,
} from "@knight/core/internal";
import { Argument, type Command, Option } from "commander";
import { EXIT, raiseExitStatus } from "../exit-status.js";
import { limitOptions, limitsOf } from "../flags/limits.js";
import { langOption, type Output, type OutputFlags, outputOf, outputOptions, REPORT_FORMATS } from "../flags/output.js";
import { readPlayed } from "../flags/played.js";
import { ruleOptions } from "../flags/rules.js";
import {
  isBoardThenMoves,
  isLiteral,
  readBoard,
  readSource,
  routeOption,
  type SourceFlags,
  sourceOptions,
} from "../flags/source.js";
import { presentRouteReport } from "../present/route.js";
import { drawBoard, isDrawable, type Look } from "../text/board-art.js";
import { jsonLine } from "../text/json-line.js";
import { paragraphs } from "../text/words.js";
import { defineCommand } from "./define.js";

interface CheckFlags extends SourceFlags, OutputFlags {
  readonly board?: string;
}

/** For finding the shortest route, without --timeout. */
const ROUTE_TIMEOUT_MS = 10_000;

export const checkCommand = (): Command =>
  defineCommand({
    name: "check",
    summary: "check a tour or a solution, and say what kind it is",
    arguments: [
      new Argument(
        "<tour...>",
        "a file of numbered grids or moves, - for standard input, or the moves, after any board",
      ),
    ],
    options: {
      Options: [new Option("--board <board>", "the puzzle or shape that it should solve")],
      Rules: ruleOptions(JUDGED_RULES),
      Input: [...sourceOptions(), routeOption()],
      Output: [...outputOptions(REPORT_FORMATS), langOption()],
      Limits: limitOptions(),
    },
    examples: [
      ["check tour.txt", "closed, symmetric, magic? Or where is the misprint?"],
      ['check "a1 c2 d4 b3 a5" --board board.txt', "is this a solution of the puzzle?"],
      ["check pz1_20g1a2weht2wtr b5 c7", "mark a pupil's answer, by the id on the sheet"],
      ["check tour.txt --leaper zebra --closed", "is this a closed tour of a zebra?"],
    ],
  }).action(run);

async function run(words: string[], flags: CheckFlags): Promise<void> {
  const output = outputOf(flags, REPORT_FORMATS);
  const { given, tours } = readAttempts(words, flags);
  const reports: string[] = [];
  for (const [index, tour] of tours.entries()) {
    const board = given ?? tour.board;
    const place = tourWords(flags).place({ isRoute: board?.kind === "route", number: index + 1, count: tours.length });
    const heading = tours.length > 1 && output.format === "text" ? `${place}\n` : "";
    await presentReport(tour, board, flags, {
      ...output,
      send: (text) => reports.push(`${heading}${text}`),
    });
  }
  output.send(reports.join(output.format === "text" ? "\n" : ""));
}

interface Attempts {
  /** The board of them all, if the command names one. */
  readonly given: Board | undefined;
  readonly tours: readonly SavedTour[];
}

function readAttempts(words: readonly string[], flags: CheckFlags): Attempts {
  const boardOf = (source: string): Board => readBoard(source, { ...flags, from: undefined });
  const [first, ...moves] = words;
  if (flags.board === undefined && isBoardThenMoves(words)) {
    const given = boardOf(first);
    return { given, tours: [attemptAt(given, readPlayed(moves, given))] };
  }
  const source = words.join(" ");
  if (source === "-" && flags.board === "-") {
    throw new InputError("conflict", "The tour and the board cannot both come from standard input.");
  }
  if (moves.length > 0 && !isLiteral(source)) {
    throw new InputError(
      "invalid",
      `Expected one file or a list of moves, but got ${source}. A board follows --board.`,
    );
  }
  const given = flags.board === undefined ? undefined : boardOf(flags.board);
  return {
    given,
    tours: readSource(source, flags, (input, options) => parseTours(input, { ...options, board: given })),
  };
}

/** The squares in order, or the numbers written on a grid's blanks. */
function attemptAt({ rows, cols, knight, clues }: Board, played: readonly Turn[]): Tour {
  if (!clues || played.every((turn) => turn.length === 2)) {
    return { rows, cols, path: [...(knight ? [knight] : []), ...landings(played)] };
  }
  const grid = clues.map((line) => [...line]);
  for (const [row, col, number = 0] of played) grid[row][col] = number;
  const path = [...readNumbering(grid).places].sort(([a], [b]) => a - b).flatMap(([, squares]) => squares);
  return { rows, cols, path, grid };
}

const leavesGaps = ({ path, rows, cols }: Tour): boolean => path.length < rows * cols;

async function presentReport(
  tour: Tour,
  board: Board | undefined,
  flags: CheckFlags,
  output: Output<(typeof REPORT_FORMATS)[number]>,
): Promise<void> {
  const options = { ...withHeldRules(tour, rulesIn(flags, board ?? tour)), notation: flags.notation, lang: flags.lang };
  const say = reportWords(flags);
  if (board?.kind === "route") {
    const posed = asRouteBoard(board, options);
    const { timeoutMs = ROUTE_TIMEOUT_MS, memoryMb } = limitsOf(flags);
    return presentRouteReport(posed, tour.path, { ...options, timeoutMs, memoryMb }, output);
  }
  const report = check(tour, board, options);
  const isPuzzle = Boolean(board?.knight && board.mask && !board.clues);
  if (!report.valid) raiseExitStatus(EXIT.no);
  if (output.format === "json") {
    output.send(jsonLine(report));
  } else if (!report.valid) {
    const faults = report.problems.map(({ message }) => message).join("\n");
    const drawing = drawFaults(tour, board ?? tour, report.problems, output.look);
    const measures = describeMeasures(report, board ?? tour, flags);
    const mayBeSolution = !board && !tour.grid && leavesGaps(tour);
    // A sheet's blanks count the captures, and so are one behind the steps.
    const advice = isPuzzle
      ? say.howStepsCount()
      : mayBeSolution
        ? say.noPuzzleGiven()
        : onBlanks(tour, report.problems, flags);
    output.send(
      paragraphs(describeReport(report, flags), faults, drawing, measures, advice, report.missed ? say.mayMiss() : ""),
    );
  } else if (isPuzzle && !report.missed) {
    const thePiece = termWords(flags).thePiece({ piece: pieceOf(options.leaper ?? "knight").name });
    output.send(`${say.validSolution({ thePiece })}\n`);
  } else {
    output.send(paragraphs(describeReport(report, flags), describeMeasures(report, board ?? tour, flags)));
  }
}

/** For a walk that is sound as far as it goes. */
function onBlanks({ grid, path }: Tour, [first]: readonly Fault[], spoken: Spoken): string {
  if (!hasBlank(grid) || first.step <= path.length) return "";
  return reportWords(spoken).onBlanks({ count: path.length });
}

function drawFaults(tour: Tour, size: Size, faults: readonly Fault[], look: Look): string {
  if (!isDrawable(size)) return "";
  const steps = Array.from({ length: size.rows }, () => new Int32Array(size.cols));
  tour.path.forEach((square, at) => {
    if (isOnBoard(square, size)) steps[square[0]][square[1]] = at + 1;
  });
  const label = ([row, col]: Square): string => {
    const step = tour.grid ? tour.grid.at(row)?.at(col) : steps[row][col];
    return step === null ? "#" : String(step || ".");
  };
  return drawBoard({ size, label, marked: faults.flatMap(({ squares }) => squares) }, look);
}
