import { type Board, hasSquare, squareName, validMoves } from "@knight/core";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { counted, grouped } from "../../text/words.js";
import type { Trace } from "../analysis/questions.js";
import { cellAt, isBlank, squareAt } from "../state/drawing.js";
import { layoutOf } from "../state/layout.js";
import { clamp } from "../state/state.js";
import { type Moment, momentOf, SPEEDS } from "../state/watch.js";
import { Block, Item, Say, Span, type ViewProps, Waiting } from "./parts.js";
import { NoPuzzle } from "./play-panel.js";
import { NoPath, namesOf } from "./verdict.js";

/** The lines of the panel that are not the stack's. */
const LINES_ABOVE_STACK = 9;
/** More would keep Ink too long for one frame. */
const MOST_CALLS = 18;
const RECENT_SQUARES = 60;

export function WatchPanel({ state, known }: ViewProps): ReactElement {
  const { board, watch } = state;
  const { verdict, trace } = known;
  if (isBlank(board)) return <NoPuzzle />;
  const moment = momentOf(state);
  const pace = `${watch.running ? "running" : "paused"}, ${SPEEDS[watch.speed]} a second`;
  return (
    <>
      <Block>
        <Say tone="strong" text={watch.recursion ? "The plain recursion" : "The solution"} />
        {moment && (
          <Say
            text={`Step ${grouped(moment.step)} of ${grouped(moment.lastStep)}${trace?.end === "cut-short" ? "+" : ""}`}
          />
        )}
        {moment && <Say tone="faint" text={pace} />}
        {!verdict && !trace && <Waiting known={known} text="Solving" />}
      </Block>
      {verdict && verdict.status !== "solved" && <NoPath verdict={verdict} headline="Unsolvable" />}
      {moment && trace && <Recursion state={state} moment={moment} trace={trace} />}
      {moment && !trace && <SoFar board={board} moment={moment} />}
      {!watch.recursion && <Item lead="r" width={2} text="shows the plain recursion, with its backtracking." />}
    </>
  );
}

function SoFar({ board, moment }: { readonly board: Board; readonly moment: Moment }): ReactElement {
  const { path, lastStep } = moment;
  const skipped = Math.max(0, path.length - RECENT_SQUARES);
  const recent = Array.from({ length: path.length - skipped }, (_, at) => squareAt(path[skipped + at], board));
  return (
    <Block>
      <Say text={(skipped > 0 ? "... " : "") + namesOf(recent, board)} />
      {path.length === 1 && lastStep > 0 && <Item lead="space" width={6} text="runs it." />}
      {path.length > lastStep && <Say tone="good" text="✓ Done" />}
    </Block>
  );
}

const ENDINGS: Record<Trace["end"], string> = {
  solved: "✓ No pawns are left, so every call returns true.",
  failed: "✗ Every capture failed, so the first call returns false.",
  "cut-short": "The recursion goes on, but the film ends here.",
};

function narration(board: Board, { path, undone }: Moment): string {
  const name = (cell: number): string => squareName(squareAt(cell, board), board);
  const here = name(path[path.length - 1]);
  if (undone !== null) return `solve(${name(undone)}) returns false: put its pawn back.`;
  return path.length === 1
    ? `Call solve(${here}): it tries each capture in turn.`
    : `Capture ${here}, and call solve(${here}).`;
}

function Recursion(props: Pick<ViewProps, "state"> & { readonly moment: Moment; readonly trace: Trace }): ReactElement {
  const { state, moment, trace } = props;
  const { board } = state;
  const isOver = moment.step === moment.lastStep;
  const hidden = Math.max(0, moment.path.length - clamp(layoutOf(state).panel.rows - LINES_ABOVE_STACK, 1, MOST_CALLS));
  const depths = Array.from({ length: moment.path.length - hidden }, (_, at) => hidden + at);
  return (
    <>
      <Box height={3} flexShrink={0}>
        <Say text={isOver ? ENDINGS[trace.end] : narration(board, moment)} />
      </Box>
      <Say tone="faint" text="Call stack  › trying  ✗ failed" />
      {hidden > 0 && <Say tone="faint" text={`... ${counted(hidden, "earlier call")}`} />}
      {depths.map((depth) => (
        <Call key={depth} board={board} moment={moment} depth={depth} />
      ))}
    </>
  );
}

/** A line of the call stack: the square, and each capture that it had when it was called. */
function Call(props: { readonly board: Board; readonly moment: Moment; readonly depth: number }): ReactElement {
  const { board, moment, depth } = props;
  const { path, placeOf, undone } = moment;
  const square = squareAt(path[depth], board);
  const next = depth + 1 < path.length ? path[depth + 1] : null;
  // Captures are tried in reading order, so those before the one in hand have failed.
  const failedUpTo = next === null ? (undone ?? -1) : next - 1;
  const wasTaken = (cell: number): boolean => placeOf(cell) > 0 && placeOf(cell) <= depth;
  const captures = validMoves(square, board).filter((move) => hasSquare(board, move) && !wasTaken(cellAt(move, board)));
  const named = (sign: string, isIn: (cell: number) => boolean): string =>
    captures.map((capture) => (isIn(cellAt(capture, board)) ? ` ${sign}${squareName(capture, board)}` : "")).join("");
  return (
    <Text wrap="truncate">
      <Span tone={next === null ? "strong" : "plain"} text={`solve(${squareName(square, board)})`} />
      <Span tone="bad" text={named("✗", (cell) => cell <= failedUpTo)} />
      <Span tone="key" text={named("›", (cell) => cell === next)} />
      <Span
        tone="faint"
        text={captures.length > 0 ? named("", (cell) => cell > (next ?? failedUpTo)) : " no capture"}
      />
    </Text>
  );
}
