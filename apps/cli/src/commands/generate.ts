import {
  boardFromId,
  DIFFICULTIES,
  type Figure,
  type GenerateOptions,
  PUZZLE_KINDS,
  type Puzzle,
  writeUnittest,
} from "@knight/core";
import { anyMaker, FORMAT_VERSION, GRID_RULES, PuzzleMerger, reportWords, rulesLine } from "@knight/core/internal";
import { type Command, Option } from "commander";
import { type LimitFlags, limitOptions, limitsOf, threadsOption } from "../flags/limits.js";
import { langOption, type Output, outputOf, outputOptions, pictureOptions } from "../flags/output.js";
import { ruleOptions } from "../flags/rules.js";
import { readBoard, readOptionsOf, type SourceFlags, sizeOption } from "../flags/source.js";
import { numberOrRange, wholeNumber } from "../flags/values.js";
import {
  checkSheetFlags,
  showsAnswers,
  type WorksheetFlags,
  withKey,
  worksheetOf,
  worksheetOptions,
} from "../flags/worksheet.js";
import { isPicture, renderFigures } from "../io/export.js";
import { note, progressLine, say } from "../io/status.js";
import { ANSWER_FORMATS, type AnswerOutput, holdsAnything } from "../present/answer.js";
import { adviseOnLichess, writeInSeries } from "../present/series.js";
import { jsonLine } from "../text/json-line.js";
import { plain } from "../text/plain.js";
import { drawFigure } from "../text/verdicts.js";
import { counted, grouped, paragraphs } from "../text/words.js";
import { draftSlice } from "../threads/draft-slice.js";
import { spread } from "../threads/spread.js";
import { defineCommand } from "./define.js";

interface GenerateFlags
  extends Pick<GenerateOptions, "pawns" | "count" | "difficulty" | "kind" | "tough" | "seed" | "avoidBackRanks">,
    Pick<GenerateOptions, "blocked" | "guards" | "safe" | "moves" | "closed">,
    SourceFlags,
    LimitFlags,
    WorksheetFlags {
  readonly shape?: string;
  readonly threads?: number;
}

const FORMATS = [...ANSWER_FORMATS, "html"] as const;
const INDEXES_A_GROUP = 256;

export const generateCommand = (): Command =>
  defineCommand({
    name: "generate",
    summary: "make puzzles, worksheets and test files",
    options: {
      Options: [
        new Option("--pawns <N>", "pawns in each puzzle, or a rising range such as 4-10; not for grids").argParser(
          numberOrRange,
        ),
        sizeOption(),
        new Option("--count <N>", "how many different puzzles (default: 1)").argParser(wholeNumber(1)),
        new Option("--difficulty <level>", "one level, or all in turn").choices([...DIFFICULTIES, "rising"]),
        new Option("--tough", "only puzzles that need a trial, even when worked from both ends"),
        new Option(
          "--kind <kind>",
          "one solution (the default), any number, none, a route, or a grid to fill in",
        ).choices(PUZZLE_KINDS),
        new Option("--seed <seed>", "the same seed gives the same puzzles (default: random)"),
        new Option("--avoid-back-ranks", "keep pawns off the first and last ranks, for chess sites"),
      ],
      Routes: [
        new Option("--blocked <N>", "squares that the knight cannot land on").argParser(wholeNumber(0)),
        new Option("--guards <N>", "enemy pieces, whose squares and attacks are barred").argParser(wholeNumber(0)),
        ...ruleOptions(["safe"]),
        new Option("--moves <N>", "the length of the shortest route").argParser(wholeNumber(1)),
      ],
      Grids: [...ruleOptions(GRID_RULES), new Option("--shape <board>", "the squares to number, in place of --size")],
      Output: [...outputOptions(FORMATS), langOption()],
      Pictures: [...pictureOptions(), ...worksheetOptions()],
      Limits: [...limitOptions(), threadsOption()],
    },
    examples: [
      ["generate --pawns 10 --difficulty hard", "one puzzle"],
      ["generate --pawns 14 --count 12 --difficulty rising -o sheet.pdf", "a worksheet, with its answers"],
      ["generate --pawns 4-10 --count 6 --example -o sheet.pdf --key-file key.pdf", "for beginners, the key apart"],
      ["generate --kind route --pawns 0 --blocked 16 --count 6 -o mazes.pdf", "with no pawns, routes are mazes"],
      ["generate --kind grid --leaper king --size 9x9 --difficulty hard", "a Hidato; for a Numbrix, --leaper wazir"],
      ["generate --pawns 4-10 --count 12 -o week.html", "one file that plays them in a browser"],
      ["generate --pawns 12 --count 10000 --seed 1 --json", "a pack for a game, as JSON Lines"],
      ["generate --pawns 8 --count 20 -o test_knight.py", "unit tests for the homework"],
    ],
  }).action(run);

async function run(flags: GenerateFlags): Promise<void> {
  const output = outputOf(flags, FORMATS);
  const { pawns, count = 1, difficulty, tough, kind, avoidBackRanks, seed = Math.floor(Math.random() * 1e9) } = flags;
  const { size } = readOptionsOf(flags);
  const { blocked, guards, safe, moves, leaper, closed } = flags;
  const shape = flags.shape === undefined ? undefined : readBoard(flags.shape, { leaper });
  const { format, title } = output;
  // As numbers, any other puzzle is only its answer.
  const shownAs = kind === "grid" && format === "grid" ? "diagram" : format;
  checkSheetFlags(flags, format === "pdf" ? "worksheet" : shownAs, count);
  const made = makePuzzles(
    {
      pawns,
      size,
      count,
      difficulty,
      tough,
      kind,
      seed,
      avoidBackRanks,
      blocked,
      guards,
      safe,
      moves,
      leaper,
      closed,
      shape,
      lang: flags.lang,
      ...limitsOf(flags),
    },
    flags,
  );
  // A key needs them all at once. Otherwise they are written as they come.
  const keyed = flags.keyFile === undefined ? null : await collect(made);
  const puzzles = keyed ? [keyed] : made;

  await withKey(keyed ?? [], flags, {}, async () => {
    if (format === "pdf") output.send(await worksheetOf(await collect(puzzles), flags));
    else if (format === "python") output.send(writeUnittest(await collect(puzzles), { title }));
    else if (format === "html") {
      const boards = (await collect(puzzles)).map(({ id }) => boardFromId(id));
      output.send((await import("../web/set-page.js")).pageOf(boards, flags));
    } else if (isPicture(format) && count === 1) {
      const [{ id, rules }] = await collect(puzzles);
      output.send(await renderFigures([{ board: boardFromId(id), rules, title }], format, output.picture));
    } else await streamPuzzles(puzzles, puzzleWriter({ ...output, format }, showsAnswers(flags)), output);
  });
  if (format === "lichess") adviseOnLichess(count, showsAnswers(flags) && kind !== "unsolvable", flags);
  if (flags.seed === undefined) say(reportWords(flags).seed({ seed }));
}

/** Drafts are made on any thread and merged in order, so the number of threads changes nothing. */
async function* makePuzzles(options: GenerateOptions, { threads }: GenerateFlags): AsyncGenerator<Puzzle[]> {
  const { count = 1, timeoutMs = Infinity } = options;
  const request = { options, deadline: Date.now() + timeoutMs };
  const showProgress = progressLine("Generating");
  let made = 0;
  const onBusy = (): void => showProgress(`${grouped(made)} of ${grouped(count)}`);
  const merger = new PuzzleMerger({ ...options, onProgress: onBusy, onNote: (text) => note(text, options) }, anyMaker);
  const drafts = spread(
    indexesBelow(count),
    {
      here: (indexes, limits) => draftSlice({ ...request, indexes }, limits),
      there: (indexes, pool) => pool.run("draftSlice", { ...request, indexes }),
      onBusy,
    },
    threads,
  );
  for await (const some of drafts) {
    const puzzles: Puzzle[] = [];
    try {
      for (const draft of some) puzzles.push(merger.add(draft));
    } finally {
      // A run that fails still hands over the puzzles before the failure, wherever its slices were cut.
      made += puzzles.length;
      yield puzzles;
    }
  }
}

function* indexesBelow(count: number): Generator<number[]> {
  for (let from = 0; from < count; from += INDEXES_A_GROUP) {
    yield Array.from({ length: Math.min(INDEXES_A_GROUP, count - from) }, (_, offset) => from + offset);
  }
}

type Groups = AsyncIterable<Puzzle[]> | Iterable<Puzzle[]>;

async function collect(groups: Groups): Promise<Puzzle[]> {
  const puzzles: Puzzle[] = [];
  for await (const group of groups) puzzles.push(...group);
  return puzzles;
}

type PuzzleWriter = (puzzle: Puzzle, index: number) => string;

/** A run that gives up still saves the puzzles that it has made, unless they would replace a file. */
async function streamPuzzles(groups: Groups, write: PuzzleWriter, { file, stream }: Output<string>): Promise<void> {
  let failure: unknown;
  async function* pieces(): AsyncGenerator<string> {
    let index = 0;
    try {
      for await (const group of groups) yield group.map((puzzle) => write(puzzle, index++)).join("");
    } catch (error) {
      if (index === 0 || (file !== undefined && holdsAnything(file))) throw error;
      failure = error;
    }
  }
  await stream(pieces());
  if (failure) throw failure;
}

function puzzleWriter(output: AnswerOutput, hasAnswers: boolean): PuzzleWriter {
  const { format, look, title = reportWords(look).puzzle() } = output;
  const setTitle = output.title || undefined;
  if (format === "json") {
    const set = setTitle && { version: FORMAT_VERSION, setTitle };
    return (puzzle) => jsonLine({ ...set, ...puzzle, ...(!hasAnswers && { solution: undefined }) });
  }
  const titleOf = ({ difficulty, moves }: Puzzle, index: number): string => {
    const rating = moves === undefined ? difficulty : counted(moves, "move");
    // A level in a title must be English, or a set that hides its answers would not find it there.
    const isRated = rating && (look.lang ?? "en") === "en";
    return `${title} ${index + 1}${isRated ? ` (${rating})` : ""}`;
  };
  if (format === "text") {
    const above = setTitle && output.file ? `Set (v${FORMAT_VERSION}): ${plain(setTitle)}\n` : "";
    return (puzzle, index) => {
      const heading = `${look.paint("bold", plain(titleOf(puzzle, index)))} ${look.paint("dim", puzzle.id)}`;
      const board = boardFromId(puzzle.id);
      const ruled = `${heading}\n${rulesLine(puzzle.rules, board)}`.trimEnd();
      return (index > 0 ? "\n" : above) + paragraphs(ruled, drawFigure({ board }, look));
    };
  }
  const write = writeInSeries(format, output);
  // The titles are made up here, so a position loses nothing without them.
  const isTitled = format !== "fen" && format !== "lichess-url";
  const isGames = format === "pgn" || format === "lichess";
  const answered = hasAnswers && ["pgn", "lichess", "moves", "grid"].includes(format);
  return (puzzle, index) => {
    // A grid's solution would take the place of its clues.
    const path = (answered && !puzzle.grid && puzzle.solution) || undefined;
    const name = isTitled ? titleOf(puzzle, index) : undefined;
    const figure: Figure = { board: boardFromId(puzzle.id), path, rules: puzzle.rules, title: name };
    return write(index === 0 || isGames ? { ...figure, setTitle } : figure, index);
  };
}
