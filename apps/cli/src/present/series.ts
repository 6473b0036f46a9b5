import { type Figure, InputError } from "@knight/core";
import { writeSet } from "@knight/core/internal";
import type { Output } from "../flags/output.js";
import { type FigureFormat, isPicture } from "../io/export.js";
import { say } from "../io/status.js";
import { grouped } from "../text/words.js";

const CHAPTERS_OF_A_STUDY = 64;

/** What a coach needs to know before taking so many games to lichess. */
export function adviseOnLichess(games: number, hasArrows: boolean): void {
  if (hasArrows) say("Note: Import this into a lichess study. An analysis board or a game drops the arrows.");
  if (games > CHAPTERS_OF_A_STUDY) {
    say(
      `Note: A lichess study takes ${CHAPTERS_OF_A_STUDY} games, and these are ${grouped(games)}. Share them among several.`,
    );
  }
}

/** A writer of figure after figure. Those that take several lines get a blank one between them. */
export function writeInSeries(
  format: FigureFormat,
  { look, showing }: Output<string>,
): (figure: Figure, index: number) => string {
  if (isPicture(format)) {
    const advice = "Save them as text, such as all.json, and then: knight convert all.json -o all.pdf";
    throw new InputError("invalid", `A picture holds one board, and there are several to write. ${advice}`);
  }
  return (figure, index) => {
    const text = writeSet([figure], format, { notation: look.notation, ...showing });
    return index > 0 && text.trimEnd().includes("\n") ? `\n${text}` : text;
  };
}
