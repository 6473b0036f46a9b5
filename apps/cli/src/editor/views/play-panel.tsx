import { squareName } from "@knight/core";
import { grouped } from "@knight/core/internal";
import { attemptOf, gameOf, hintOf, type Model, resultOf, ruleOf, statusOf, summaryOf } from "@knight/editor";
import { Text } from "ink";
import { Fragment, type ReactElement } from "react";
import { numberedMoves } from "../state/moves.js";
import { Block, Item, namesOf, Say, Span, Standing, type ViewProps, Waiting } from "./parts.js";

export function PlayPanel({ state, known }: ViewProps): ReactElement {
  const { model } = state;
  const { board, play } = model;
  const game = gameOf(model);
  if (!game) return <NoPuzzle model={model} />;
  const status = statusOf(model, { known });
  const isOpen = game.status === "playing" && !play.claimsImpossible;
  return (
    <>
      <Standing status={status}>
        {isOpen && known.difficulty && <Item lead="Difficulty" tone="faint" width={12} text={known.difficulty} />}
        {game.status !== "playing" && status.tone !== "good" && <Item lead="u" width={2} text="takes one back." />}
        {game.status === "stuck" && play.hint === 0 && <Item lead="i" width={2} text="says what went wrong." />}
        {status.tone === "good" && <Onward model={model} />}
      </Standing>
      <HintText state={state} known={known} />
      {isOpen && play.hint === 0 && (
        <Block>
          <Say text={ruleOf(board)} />
        </Block>
      )}
      {isOpen && <Moves model={model} />}
      {game.path.length > 1 && <Say tone="faint" text="Your moves" />}
      {game.path.length > 1 && <Say text={namesOf(game.path, board)} />}
    </>
  );
}

export function NoPuzzle({ model }: { readonly model: Model }): ReactElement {
  return (
    <>
      <Standing status={statusOf(model)} />
      <Item lead="g" width={3} text="makes one for you" />
      <Item lead="e" width={3} text="lets you draw one" />
    </>
  );
}

/** How the set stands, and where to go from a puzzle that is solved. */
function Onward({ model }: { readonly model: Model }): ReactElement {
  const { entries, at, isEndless } = model.set;
  const { solved, total } = summaryOf(model);
  const hasNext = isEndless || at < total - 1;
  const isAnyLeft = entries.slice(0, at).some(({ board }) => resultOf(model, board)?.status !== "solved");
  return (
    <>
      {total > 1 && <Say text={`You have solved ${grouped(solved)} of ${grouped(total)}.`} />}
      {hasNext && <Item lead="n" width={2} text="goes to the next." />}
      {!hasNext && isAnyLeft && <Item lead="[" width={2} text="goes back to the others." />}
      {!hasNext && <Item lead="g" width={2} text="starts a new puzzle." />}
    </>
  );
}

function Moves({ model }: { readonly model: Model }): ReactElement {
  if (numberedMoves(model).length === 0) {
    return (
      <Block>
        <Say tone="faint" text="Click a square, pick it with the arrows and space, or press m and name it." />
      </Block>
    );
  }
  return (
    <Block>
      <Say tone="faint" text="Press a number, or click:" />
      <Text>
        {numberedMoves(model).map((square, at) => (
          <Fragment key={String(square)}>
            <Span tone="key" text={`${at + 1}`} />
            <Span text={`:${squareName(square, model.board)}  `} />
          </Fragment>
        ))}
      </Text>
    </Block>
  );
}

/** The stage of the hint that has been asked for, if any has. */
export function HintText({ state: { model }, known }: ViewProps): ReactElement | null {
  if (!attemptOf(model)?.hint) return null;
  const hint = hintOf(model, known);
  return (
    <Block>
      <Say tone="strong" text={hint && hint.stages > 1 ? `Hint ${hint.stage} of ${hint.stages}` : "Hint"} />
      {hint ? <Say text={hint.text} /> : <Waiting known={known} text="Thinking" />}
      {hint && hint.stage < hint.stages && <Item lead="i" width={2} text="says more." />}
    </Block>
  );
}
