import { type Figure, InputError } from "@knight/core";
import { reportWords, type Spoken, writeSet } from "@knight/core/internal";
import type { Output } from "../flags/output.js";
import { type FigureFormat, isPicture } from "../io/export.js";
import { note } from "../io/status.js";

const CHAPTERS_OF_A_STUDY = 64;

/** What a coach needs to know before taking so many games to lichess. */
export function adviseOnLichess(count: number, hasArrows: boolean, spoken: Spoken): void {
  const say = reportWords(spoken);
  if (hasArrows) note(say.useStudy(), spoken);
  if (count > CHAPTERS_OF_A_STUDY) note(say.largeStudy({ most: CHAPTERS_OF_A_STUDY, count }), spoken);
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
