import { squareName } from "@knight/core";
import { Text } from "ink";
import { Fragment, type ReactElement } from "react";
import { counted } from "../../text/words.js";
import { pawnCount } from "../state/drawing.js";
import { capturesOf, isPlayable } from "../state/play.js";
import { Block, Item, Say, Span, type ViewProps, Waiting } from "./parts.js";
import { NoPath, namesOf } from "./verdict.js";

export function PlayPanel({ state, known }: ViewProps): ReactElement {
  const { board, play } = state;
  if (!board.knight || !isPlayable(state)) return <NoPuzzle />;
  const path = [board.knight, ...play.played];
  return (
    <>
      <Standing state={state} known={known} />
      {play.wantsHint && <HintText state={state} known={known} />}
      {path.length > 1 && <Say tone="faint" text="Your moves" />}
      {path.length > 1 && <Say text={namesOf(path, board)} />}
    </>
  );
}

export function NoPuzzle(): ReactElement {
  return (
    <>
      <Block>
        <Say text="A puzzle needs a knight and some pawns." />
      </Block>
      <Item lead="g" width={3} text="makes one for you" />
      <Item lead="e" width={3} text="lets you draw one" />
    </>
  );
}

function Standing({ state, known }: ViewProps): ReactElement {
  const { board, play } = state;
  const pawns = pawnCount(board);
  const left = pawns - play.played.length;
  const captures = capturesOf(state);
  if (left === 0) {
    return (
      <Block>
        <Say tone="good" text="✓ Solved!" />
        <Say text={`You captured ${pawns === 1 ? "the pawn" : `all ${counted(pawns, "pawn")}`}.`} />
        <Item lead="g" width={2} text="starts a new puzzle." />
      </Block>
    );
  }
  if (captures.length === 0) {
    return (
      <Block>
        <Say tone="bad" text="✗ Stuck" />
        <Say text={`No capture, and ${counted(left, "pawn")} left.`} />
        {!play.wantsHint && <Item lead="u" width={2} text="takes one back." />}
        {!play.wantsHint && <Item lead="i" width={2} text="says what went wrong." />}
      </Block>
    );
  }
  return (
    <>
      <Block>
        <Say tone="strong" text="Capture every pawn" />
        <Item lead="Left" tone="faint" width={12} text={`${left} of ${pawns}`} />
        {known.difficulty && <Item lead="Difficulty" tone="faint" width={12} text={known.difficulty} />}
      </Block>
      <Block>
        <Say tone="faint" text="Press a number, or click:" />
        <Text>
          {captures.map((square, at) => (
            <Fragment key={String(square)}>
              <Span tone="key" text={`${at + 1}`} />
              <Span text={`:${squareName(square, board)}  `} />
            </Fragment>
          ))}
        </Text>
      </Block>
    </>
  );
}

function HintText({ known }: ViewProps): ReactElement {
  const { hint } = known;
  if (hint?.status === "unsolvable" || hint?.status === "unknown") {
    return <NoPath verdict={hint} headline="This board has no solution" />;
  }
  return (
    <Block>
      <Say tone="strong" text="Hint" />
      {hint ? <Say text={hint.message} /> : <Waiting known={known} text="Thinking" />}
    </Block>
  );
}
