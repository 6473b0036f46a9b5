import { squareName } from "@knight/core";
import { rulesText, sizeName } from "@knight/core/internal";
import { boardToTour, statusOf, TOUR_KINDS, tourKindOf } from "@knight/editor";
import { Text } from "ink";
import type { ReactElement } from "react";
import { Block, Item, Say, Span, Standing, type ViewProps, Waiting } from "./parts.js";
import { HintText } from "./play-panel.js";

export function ToursPanel({ state, known }: ViewProps): ReactElement {
  const { model } = state;
  const { rules, byHand, isCounting } = model.tour;
  const { tour, tourCount } = known;
  const board = boardToTour(model);
  const squares = tour?.status === "solved" ? tour.cells.length : 0;
  const { closed, indian, symmetry, start, ...others } = rules;
  const from = start ? `From ${squareName(start, board)}` : "From any square";
  const moreRules = rulesText(others, board);
  return (
    <>
      <Block>
        <Say tone="strong" text="Visit every square once" />
        <Item lead="c" width={7} text={TOUR_KINDS[tourKindOf(rules)].name} />
        {byHand ? <Item lead="b" width={7} text="By hand" /> : <Item lead="space" width={7} text={from} />}
        <Item lead="z" width={7} text={`${sizeName(board)}${board.mask ? ", the drawn shape" : ""}`} />
        {moreRules && <Say text={`Rules: ${moreRules}`} />}
      </Block>
      <Standing status={statusOf(model, { known })} />
      <HintText state={state} known={known} />
      {isCounting && <Block>{tourCount ? <Say text={tourCount} /> : <Waiting known={known} text="Counting" />}</Block>}
      {squares > 1 && (
        <Text>
          <Span tone="faint" text="Halves " />
          <Span tone="first-half" text={` 1-${squares >> 1} `} />{" "}
          <Span tone="second-half" text={` ${(squares >> 1) + 1}-${squares} `} />
        </Text>
      )}
    </>
  );
}
