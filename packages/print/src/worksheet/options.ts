import { InputError, type Limits, type PictureOptions } from "@knight/core";
import {
  expectOptions,
  type OptionName,
  paperWords,
  type Spoken,
  unexpected,
  type Wording,
} from "@knight/core/internal";
import type { FontOption, Paper } from "../supplies.js";

const MOST_PUZZLES = 1000;
const MOST_PER_PAGE = 12;
const MOST_INSTRUCTIONS = { letters: 1000, lines: 12 };

/** How a worksheet is printed. The limits cover all of the work: solving, grading and drawing. */
export interface WorksheetOptions extends Pick<PictureOptions, "monochrome" | "notation">, Limits, Spoken, FontOption {
  /** Default: "Knight puzzles", in the language of the sheet. */
  readonly title?: string;
  /** Default: `a4`. */
  readonly paper?: Paper;
  /** From 1 to 12. Default: 6, or fewer where the boards need the room. */
  readonly perPage?: number;
  /** Whether the answer key follows, on its own pages. `only` prints it without the pupil's. Default: true. */
  readonly key?: boolean | "only";
  /** Takes the place of the usual instructions. Up to 1,000 characters, on up to 12 lines. */
  readonly instructions?: string;
  /** Opens the sheet with the knight's move and a worked example. Default: false. */
  readonly example?: boolean;
  /** The address of Knight's browser app. Each of the pupil's pages gets a QR code that opens the puzzles there. */
  readonly link?: string;
}

const OPTION_NAMES = Object.keys({
  title: true,
  paper: true,
  perPage: true,
  key: true,
  instructions: true,
  example: true,
  link: true,
  monochrome: true,
  notation: true,
  lang: true,
  font: true,
  timeoutMs: true,
  memoryMb: true,
  signal: true,
  onProgress: true,
} satisfies Record<keyof WorksheetOptions & OptionName, true>);

/** Throws the InputError that a worksheet of so many puzzles would, so that none need be made in vain. */
export function checkWorksheet(count: number, options: WorksheetOptions = {}): void {
  expectOptions(options, OPTION_NAMES);
  const { perPage = 1, key = true, instructions = "", example = false, link } = options;
  if (count === 0) throw new InputError("empty", (spoken) => paperWords(spoken).noPuzzles());
  if (count > MOST_PUZZLES) {
    throw new InputError("too-large", (spoken) => paperWords(spoken).manyPuzzles({ most: MOST_PUZZLES, count }));
  }
  const expect = (field: keyof WorksheetOptions, isSound: boolean, expected: string | Wording): void => {
    if (!isSound) throw unexpected(field, expected, options[field]);
  };
  const fitsPage = Number.isInteger(perPage) && perPage >= 1 && perPage <= MOST_PER_PAGE;
  expect("perPage", fitsPage, (spoken) => paperWords(spoken).wholeUpTo({ most: MOST_PER_PAGE }));
  expect("key", typeof key === "boolean" || key === "only", 'true, false or "only"');
  expect("example", typeof example === "boolean", "true or false");
  const isAddress = link === undefined || (/^https?:\/\/[^\s#/]\S*$/i.test(link) && URL.canParse(link));
  expect("link", isAddress, "an address that starts with https://");
  expect("instructions", typeof instructions === "string", "a text");
  const { letters, lines } = MOST_INSTRUCTIONS;
  if (instructions.length > letters || instructions.trim().split("\n").length > lines) {
    const message: Wording = (spoken) => paperWords(spoken).longInstructions({ letters, lines });
    throw new InputError("too-large", message, { field: "instructions" });
  }
}
