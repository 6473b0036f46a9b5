import { GaveUpError, loadLanguage } from "@knight/core";
import { inTurn, printableText, type Spoken, sheetWords } from "@knight/core/internal";
import { type Box, createDocument, type Document, finish, pageOf, withinMargins } from "../document.js";
import type { Supplies } from "../supplies.js";
import { typefaceFor } from "../typeface.js";
import { answerHeight, placeAnswer, placeQuestion } from "./card.js";
import { EXAMPLE_HEIGHT, placeExample } from "./example.js";
import { disguised, type Exercise, type LimitsLeft, prepareExercise, type WorksheetPuzzle } from "./exercise.js";
import { sheetKindOf } from "./kinds.js";
import { type Card, GAP, layOut, layOutKey, layOutLike, paginate, USUAL_PER_PAGE } from "./layout.js";
import { planLink } from "./link.js";
import { checkWorksheet, type WorksheetOptions } from "./options.js";
import { below, bodyUnder, type Header, startPage } from "./page.js";

/** A worksheet that is being drawn. */
interface Sheet {
  readonly document: Document;
  readonly area: Box;
  readonly title: string;
  readonly exercises: readonly Exercise[];
  readonly options: WorksheetOptions;
  readonly limitsLeft: LimitsLeft;
}

/** `renderWorksheet`, on any platform. */
export async function drawWorksheet(
  puzzles: readonly WorksheetPuzzle[],
  options: WorksheetOptions,
  supplies: Supplies,
): Promise<Uint8Array> {
  checkWorksheet(puzzles.length, options);
  const { key = true, lang = "en", instructions = "" } = options;
  await loadLanguage(lang);
  const usualTitle = sheetWords(options).title();
  const page = pageOf(options.paper);
  const title = printableText(options.title ?? "") || usualTitle;
  const limitsLeft = shareLimits(options);
  const exercises = puzzles.map((puzzle, index) => prepareExercise(puzzle, index + 1, limitsLeft));
  const texts = [usualTitle, title, instructions, ...exercises.flatMap(({ title, id }) => [title, id])];
  const document = createDocument(page, title, await typefaceFor(texts, supplies, options.font));
  const sheet = { document, area: withinMargins(page), title, exercises, options, limitsLeft };
  if (key !== "only") drawQuestions(sheet);
  if (key) drawKey(sheet);
  return finish(document);
}

function drawQuestions(sheet: Sheet): void {
  const { document, area, title, options } = sheet;
  const { perPage, instructions, example, monochrome, notation, lang } = options;
  const isRuled = sheet.exercises.some(({ path }) => path.length === 0);
  const exercises = isRuled ? sheet.exercises.map(disguised) : sheet.exercises;
  const own = instructions?.trim().split("\n").map(printableText).join("\n");
  const noteOn: Header["noteOn"] = (shown) => own ?? usualInstructions(shown, isRuled, options);
  // An English sheet leaves the language to the pupil's device.
  const fields = { title: printableText(options.title ?? ""), lang: lang === "en" ? undefined : lang };
  const link =
    options.link === undefined ? undefined : planLink(options.link, fields, exercises, perPage ?? USUAL_PER_PAGE[0]);
  const header = { area, title, noteOn, isKey: false, link, lang };
  const body = bodyUnder(document, header, exercises);
  const usual = layOut(exercises, body, perPage);
  const first = example ? layOutLike(usual, exercises, below(body, EXAMPLE_HEIGHT + GAP)) : usual;
  drawPages(sheet, header, paginate(exercises, first, usual), (card) => {
    if (example && card.exercise.number === 1) {
      placeExample(document, exercises, { ...body, height: EXAMPLE_HEIGHT }, { monochrome, notation, lang });
    }
    placeQuestion(document, card, isRuled, { monochrome, notation });
  });
}

function drawKey(sheet: Sheet): void {
  const { document, area, title, exercises } = sheet;
  const { perPage, monochrome, notation, lang } = sheet.options;
  const header: Header = { area, title, noteOn: (shown) => keyNote(shown, { lang }), isKey: true, lang };
  const body = bodyUnder(document, header, exercises);
  const pages = layOutKey(exercises, body, perPage, (exercise, width) => answerHeight(document, exercise, width));
  drawPages(sheet, header, pages, (card) => placeAnswer(document, card, { monochrome, notation }));
}

function drawPages(
  { document, limitsLeft }: Sheet,
  header: Header,
  pages: readonly (readonly Card[])[],
  place: (card: Card) => void,
): void {
  for (const [index, cards] of pages.entries()) {
    const shown = cards.map(({ exercise }) => exercise);
    startPage(document, header, shown, [index + 1, pages.length]);
    for (const card of cards) {
      limitsLeft();
      place(card);
    }
  }
}

function shareLimits({
  timeoutMs = Infinity,
  memoryMb,
  signal,
  onProgress,
  notation,
  lang,
}: WorksheetOptions): LimitsLeft {
  const deadline = Date.now() + timeoutMs;
  return () => {
    const msLeft = deadline - Date.now();
    if (signal?.aborted) throw new GaveUpError("cancelled");
    if (msLeft < 0) throw new GaveUpError("time");
    return { timeoutMs: msLeft, memoryMb, signal, onProgress, notation, lang };
  };
}

/** `hasUnsolvable` is true of the whole sheet, so that no page gives away where such a puzzle is. */
function usualInstructions(exercises: readonly Exercise[], hasUnsolvable: boolean, spoken: Spoken): string {
  const say = sheetWords(spoken);
  const tasks = new Set(exercises.flatMap(({ task }) => task));
  return inTurn(
    ...tasks,
    exercises.some(({ board, path }) => sheetKindOf(board).steps({ board, path }) > 0) && say.writeSquares(),
    hasUnsolvable && say.sayWhy(),
  );
}

function keyNote(exercises: readonly Exercise[], spoken: Spoken): string {
  const say = sheetWords(spoken);
  return inTurn(
    say.keyOrder(),
    exercises.some(({ path }) => path.length === 0) && say.keyBlame(),
    ...new Set(exercises.flatMap(({ board }) => sheetKindOf(board).keyNotes?.(board, spoken) ?? [])),
  );
}
