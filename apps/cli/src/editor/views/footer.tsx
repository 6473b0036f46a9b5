import { fileName, squareName } from "@knight/core";
import { Box, Text } from "ink";
import { Fragment, type ReactElement } from "react";
import { counted, grouped } from "../../text/words.js";
import { cellAt, isPawnAt, pawnCount } from "../state/drawing.js";
import { type Binding, bindingsOf, COMMON_KEYS, MODE_KEYS } from "../state/keys.js";
import { layoutOf } from "../state/layout.js";
import type { State } from "../state/state.js";
import { Say, Span, type ViewProps } from "./parts.js";

type Hint = Pick<Binding, "label" | "hint">;

const SPACING = 2;
const HINT_LINES = 2;
/** A narrow window keeps these hints, and drops the others from the end of the mode's own. */
const VITAL = ["arrows", "space", "n", "u", "s", "?", "q"];

const CANCEL: Hint = { label: "esc", hint: "cancel" };
const DIALOG_HINTS = {
  prompt: [{ label: "enter", hint: "accept" }, CANCEL],
  menu: [{ label: "arrows", hint: "move" }, { label: "enter", hint: "choose" }, CANCEL],
  help: [
    { label: "arrows", hint: "the other modes' keys" },
    { label: "esc", hint: "close" },
  ],
};

function intoLines(hints: readonly Hint[], width: number): Hint[][] {
  const lines: Hint[][] = [];
  let used = Infinity;
  for (const hint of hints) {
    const length = `${hint.label} ${hint.hint}`.length;
    if (used + length > width) {
      lines.push([]);
      used = 0;
    }
    lines[lines.length - 1].push(hint);
    used += length + SPACING;
  }
  return lines;
}

function hintLines({ mode, dialog, window }: State): Hint[][] {
  const width = window.cols - 2;
  if (dialog) return intoLines(DIALOG_HINTS[dialog.kind], width);
  let hints = bindingsOf(mode).filter(({ hint }) => hint);
  const spares = [...COMMON_KEYS, ...MODE_KEYS[mode]].filter(({ label }) => !VITAL.includes(label));
  for (const spare of spares.toReversed()) {
    if (intoLines(hints, width).length <= HINT_LINES) break;
    hints = hints.filter((hint) => hint !== spare);
  }
  return intoLines(hints, width);
}

export function Hints({ state }: { readonly state: State }): ReactElement {
  return (
    <Box height={HINT_LINES} flexShrink={0} flexDirection="column" justifyContent="flex-end" paddingLeft={1}>
      {hintLines(state).map((line) => (
        <Text key={line[0].label} wrap="truncate">
          {line.map(({ label, hint }, at) => (
            <Fragment key={label}>
              <Span tone="key" text={" ".repeat(at > 0 ? SPACING : 0) + label} />
              <Span text={` ${hint}`} />
            </Fragment>
          ))}
        </Text>
      ))}
    </Box>
  );
}

function placeText({ state, known }: ViewProps): string {
  const { board, cursor, mode, showsPath } = state;
  const name = `${squareName(cursor, board)} (${cursor[0]},${cursor[1]})`;
  const { verdict } = known;
  if (mode !== "edit" || !showsPath || verdict?.status !== "solved" || !isPawnAt(board, cursor)) return name;
  const place = verdict.places[cellAt(cursor, board)];
  return `${name} is ${board.knight ? `capture ${grouped(place - 1)}` : `step ${grouped(place)}`}`;
}

function statusText({ state, known }: ViewProps): string {
  const { board, origin, errands, mode } = state;
  const errand = errands.at(0);
  if (errand) return errand.topic === "export" ? `Exporting ${errand.path}...` : "Making a puzzle...";
  const { view } = layoutOf(state);
  const files = `${fileName(origin[1])}-${fileName(origin[1] + view.cols - 1)}`;
  const ranks = `${board.rows - origin[0] - view.rows + 1}-${board.rows - origin[0]}`;
  const parts = [
    placeText({ state, known }),
    `${board.rows}x${board.cols}`,
    mode === "edit" && counted(pawnCount(board), "pawn"),
    (view.rows < board.rows || view.cols < board.cols) && `showing ${files}, ${ranks}`,
  ];
  return parts.filter(Boolean).join("   ");
}

/** The last note, or else where the cursor is. */
export function Status({ state, known }: ViewProps): ReactElement {
  const { note } = state;
  return (
    <Box height={2} flexShrink={0} paddingX={1} overflowY="hidden" alignItems="flex-start">
      {note ? <Say tone={note.tone} text={note.text} /> : <Say tone="faint" text={statusText({ state, known })} />}
    </Box>
  );
}
