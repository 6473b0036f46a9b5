import { type Board, legalCaptures, squareName } from "@knight/core";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { counted, grouped } from "../../text/words.js";
import type { Trace } from "../analysis/questions.js";
import { cellAt, isBlank, squareAt, squaresAt } from "../state/drawing.js";
import { layoutOf } from "../state/layout.js";
import { type Moment, momentOf, SPEEDS } from "../state/watch.js";
import { Block, Item, Say, Span, type ViewProps, Waiting } from "./parts.js";
import { NoPuzzle } from "./play-panel.js";
import { NoPath, namesOf } from "./verdict.js";

/** The lines of the panel that are not the stack's. */
const LINES_ABOVE_STACK = 9;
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
  const path = squaresAt(moment.path, board);
  const isOver = moment.step === moment.lastStep;
  const hidden = Math.max(0, path.length - Math.max(1, layoutOf(state).panel.rows - LINES_ABOVE_STACK));
  const calls = path.slice(hidden).map((square, at) => {
    const depth = hidden + at;
    const next = depth + 1 < path.length ? moment.path[depth + 1] : null;
    // Captures are tried in reading order, so those before the one in hand have failed.
    const failedUpTo = next === null ? (moment.undone ?? -1) : next - 1;
    const captures = legalCaptures(board, path.slice(1, depth + 1));
    return (
      <Text key={String(square)} wrap="truncate">
        <Span tone={next === null ? "strong" : "plain"} text={`solve(${squareName(square, board)})`} />
        {captures.length === 0 && <Span tone="faint" text=" no capture" />}
        {captures.map((capture) => {
          const cell = cellAt(capture, board);
          const [tone, sign] =
            cell <= failedUpTo
              ? (["bad", "✗"] as const)
              : cell === next
                ? (["key", "›"] as const)
                : (["faint", ""] as const);
          return <Span key={cell} tone={tone} text={` ${sign}${squareName(capture, board)}`} />;
        })}
      </Text>
    );
  });
  return (
    <>
      <Box height={3} flexShrink={0}>
        <Say text={isOver ? ENDINGS[trace.end] : narration(board, moment)} />
      </Box>
      <Say tone="faint" text="Call stack  › trying  ✗ failed" />
      {hidden > 0 && <Say tone="faint" text={`... ${counted(hidden, "earlier call")}`} />}
      {calls}
    </>
  );
}
