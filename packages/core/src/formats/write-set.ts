import { InputError } from "../base/errors.js";
import type { Figure } from "../figure/figure.js";
import type { Spoken } from "../words/language.js";
import { parseDocuments } from "./parse.js";
import { expectRoom, withinPosition } from "./room.js";
import { checkedFigure, type TextFormat, type WriteOptions, write, writeChecked } from "./write.js";

/** As `text`, each figure of a set has the plain form that shows it best. */
export type SetFormat = TextFormat | "text";

/** A tour's numbers, or clues; or else the pieces. */
const plainFormat = ({ board, path, grid }: Figure): TextFormat =>
  (path ? !board.knight && !board.kind : grid) ? "grid" : "diagram";

/** These have a line or a game for each figure, so nothing can run together. */
const SELF_PARTING: readonly SetFormat[] = ["json", "fen", "lichess-url", "pgn", "lichess"];

/** With neither of these, a set reads back whole, or is refused. */
export interface SetOptions extends WriteOptions, Spoken {
  /** For one who asks to see a position: `fen` and `lichess-url` leave out a path and titles, and tell this. */
  readonly onLeftOut?: (note: string) => void;
  /** For one who knows the question: a whole path as `grid` or `moves` does not name its board. */
  readonly isBare?: boolean;
}

/**
 * Writes several figures as one file. The set's title is kept if they all have the same. Where bare grids would run
 * together, a `Set` line says that each figure begins at a `Title` line.
 */
export function writeSet(given: readonly Figure[], format: SetFormat, options: SetOptions = {}): string {
  const checked = given.map(checkedFigure);
  const setTitle = checked.every((figure) => figure.setTitle === checked[0].setTitle)
    ? checked.at(0)?.setTitle
    : undefined;
  const { onLeftOut, isBare } = options;
  const notes = new Set<string>();
  const figures = checked
    .map((figure): Figure => ({ ...figure, setTitle }))
    .map((figure) => (onLeftOut ? withinPosition(figure, format, options, (note) => notes.add(note)) : figure));
  for (const note of notes) onLeftOut?.(note);
  const formatOf = (figure: Figure): TextFormat => (format === "text" ? plainFormat(figure) : format);
  for (const figure of figures) expectRoom(figure, formatOf(figure), figures);
  // A spreadsheet saves a blank line as a row of empty cells, which could be a board's. So only titles part its boards.
  const isSheet = format === "csv";
  const joined = (parts: readonly Figure[]): string => {
    const texts = parts.map((figure) => writeChecked(figure, formatOf(figure), options, isBare));
    return texts.join(!isSheet && texts.some((text) => text.trimEnd().includes("\n")) ? "\n" : "");
  };
  if (figures.length < 2 || SELF_PARTING.includes(format)) return joined(figures);
  const bare = setTitle === undefined && !isSheet && joined(figures);
  const written = (figure: Figure): string => write(figure, formatOf(figure), { notation: options.notation });
  if (bare && readsBack(bare, figures, written)) return bare;
  return joined(
    figures.map((figure, index) => ({
      ...figure,
      title: figure.title ?? "",
      setTitle: index === 0 ? (setTitle ?? "") : undefined,
    })),
  );
}

function readsBack(text: string, figures: readonly Figure[], written: (figure: Figure) => string): boolean {
  try {
    const read = parseDocuments(text);
    return (
      read.length === figures.length &&
      read.every((found, index) => written(checkedFigure(found)) === written(figures[index]))
    );
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
