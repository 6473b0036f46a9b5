import { type Board, InputError, type Limits } from "@knight/core";
import {
  type Document,
  documentJson,
  parseDocuments,
  RULE_NAMES,
  readPuzzle,
  refuseRules,
  reportWords,
  rulesIn,
  withoutLevel,
} from "@knight/core/internal";
import type { WorksheetPuzzle } from "@knight/print";
import { Argument, type Command } from "commander";
import { type FigureFlags, figureOptions, figuresOf, isSideBySide } from "../flags/figures.js";
import { type LimitFlags, limitOptions, watchedLimitsOf } from "../flags/limits.js";
import { langOption, outputOf, outputOptions, pictureOptions } from "../flags/output.js";
import { ruleOptions } from "../flags/rules.js";
import { readSource, routeOption, type SourceFlags, sourceOptions } from "../flags/source.js";
import {
  asksForSheet,
  checkSheetFlags,
  showsAnswers,
  type WorksheetFlags,
  withKey,
  worksheetOf,
  worksheetOptions,
} from "../flags/worksheet.js";
import type { Chunk } from "../io/descriptor.js";
import { renderFigures } from "../io/export.js";
import { note } from "../io/status.js";
import { ANSWER_FORMATS } from "../present/answer.js";
import { adviseOnLichess } from "../present/series.js";
import { namesTests, testsOf } from "../present/unittest.js";
import { jsonLine } from "../text/json-line.js";
import { defineCommand } from "./define.js";

type ConvertFlags = SourceFlags & WorksheetFlags & LimitFlags & FigureFlags;

const FORMATS = [...ANSWER_FORMATS, "worksheet", "html", "unittest"] as const;

export const convertCommand = (): Command =>
  defineCommand({
    name: "convert",
    summary: "write boards and tours in another form, or as a picture or worksheet",
    details:
      "In a PDF, several puzzles make a worksheet, and tours get a page each. A file named test_NAME.py holds tests for the homework.",
    arguments: [new Argument("<file...>", "files of one or more boards or tours; also -, a size, a FEN or an id")],
    options: {
      Rules: ruleOptions(RULE_NAMES),
      Input: [...sourceOptions(), routeOption()],
      Output: [...outputOptions(FORMATS), langOption()],
      Pictures: [...pictureOptions(), ...worksheetOptions()],
      Figures: figureOptions(),
      Limits: limitOptions(),
    },
    examples: [
      ["convert board.txt --format fen", "for a chess program"],
      ["convert tour.csv -o tour.svg", "draw a tour from a spreadsheet"],
      ["convert tour.txt --steps 1-32 --steps 33-64 --divide rows -o plate.tex", "its halves side by side, for LaTeX"],
      ['convert week1.txt week2.jsonl --title "Knight hunts" -o sheet.pdf', "a worksheet, with its answers"],
      ["convert boards.txt -o test_boards.py", "unit tests for the homework, of your own boards"],
    ],
  }).action(run);

async function run(sources: string[], given: ConvertFlags): Promise<void> {
  const output = outputOf(namesTests(given) ? { ...given, format: "unittest" } : given, FORMATS);
  const { format } = output;
  const read = sources.flatMap((source) => readSource(source, given, parseDocuments));
  const setTitle =
    given.title ?? (read.every((one) => one.setTitle === read[0].setTitle) ? read[0].setTitle : undefined);
  const flags = { ...given, title: setTitle };
  const titled = (showsAnswers(flags) ? read : unanswered(read)).map((document) => ({
    ...document,
    rules: rulesIn(flags, { ...document.board, rules: document.rules }),
    ...(read.length > 1 ? { setTitle } : { title: given.title ?? document.title }),
  }));
  const documents = figuresOf(titled, flags, format);
  const sideBySide = isSideBySide(flags);
  const arePuzzles =
    documents.length > 1 &&
    !sideBySide &&
    !flags.crop &&
    documents.every(({ kind, grid, path }) => kind === "board" || (grid && !path));
  const isSheet = format === "worksheet" || (format === "pdf" && (arePuzzles || asksForSheet(flags)));
  if (flags.steps && (isSheet || format === "html" || format === "unittest")) {
    throw new InputError("conflict", "--steps is for a tour's numbers or picture, and not for puzzles.");
  }
  checkSheetFlags(flags, isSheet ? "worksheet" : format, documents.length);
  const limits = (): Limits => watchedLimitsOf(flags, "Solving");
  const puzzles = (): ReturnType<typeof puzzleOf>[] =>
    read.map((document, at) => puzzleOf({ ...titled[at], path: document.path }));
  const boards = (): Board[] => puzzles().map(({ board }) => board);

  const content = async (): Promise<Chunk> => {
    if (isSheet) return worksheetOf(puzzles(), flags, limits());
    if (format === "html") return (await import("../web/set-page.js")).pageOf(boards(), flags);
    if (format === "unittest") return testsOf(boards(), setTitle, limits());
    if (flags.json && output.file === undefined)
      return documents.map((document) => jsonLine(documentJson(document))).join("");
    const options = { ...output.picture, sideBySide, onLeftOut: output.showing.onLeftOut, lang: flags.lang };
    return renderFigures(documents, format, options);
  };
  await withKey(flags.keyFile === undefined ? [] : puzzles(), flags, limits(), async () =>
    output.send(await content()),
  );
  if (format === "html" && read.some(({ title }) => title)) note(reportWords(flags).titlesLeftOut(), flags);
  const hasArrows = documents.some(({ path }) => path !== undefined);
  if (format === "lichess") adviseOnLichess(documents.length, hasArrows, flags);
}

/** For a sheet, a page or a test. A tour's knight stands on its first square, and clues stay with their board. */
function puzzleOf({ board, path, grid, rules = {}, id, title }: Document): WorksheetPuzzle & { board: Board } {
  const because = "The puzzles of a worksheet, a page or a test are the knight's";
  if (grid && !board.knight) return { board: readPuzzle({ board: grid, rules }, because), id, title };
  refuseRules(rules, RULE_NAMES, because);
  if (board.knight || board.kind) return { board, id, title };
  return { board: { ...board, knight: path?.[0] ?? null }, id, title, solution: path };
}

/** Levels stay only if every title has one, since they would tell which puzzles can be solved. */
function unanswered(documents: readonly Document[]): Document[] {
  const areAllGraded = documents.every(({ title }) => title !== undefined && title !== withoutLevel(title));
  return documents.map(({ title, ...document }) => ({
    ...document,
    kind: "board",
    path: undefined,
    title: areAllGraded ? title : title && withoutLevel(title),
  }));
}
