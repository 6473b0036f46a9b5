import { squareName } from "@knight/core";
import { Text } from "ink";
import type { ReactElement } from "react";
import { squareAt } from "../state/drawing.js";
import { TOUR_KINDS, tourQuestion } from "../state/tours.js";
import { Block, Item, Say, Span, type ViewProps, Waiting } from "./parts.js";
import { NoPath } from "./verdict.js";

export function ToursPanel({ state, known }: ViewProps): ReactElement {
  const { board, start } = tourQuestion(state);
  const { tour, classification = "" } = known;
  const cells = tour?.status === "solved" ? tour.cells : null;
  const name = (cell: number): string => squareName(squareAt(cell, board), board);
  return (
    <>
      <Block>
        <Say tone="strong" text="Visit every square once" />
        <Item lead="c" width={7} text={TOUR_KINDS[state.tour.kind].name} />
        <Item lead="space" width={7} text={start ? `From ${squareName(start, board)}` : "From any square"} />
        <Item lead="z" width={7} text={`${board.rows}x${board.cols}${board.mask ? ", the drawn shape" : ""}`} />
      </Block>
      {!tour && <Waiting known={known} text="Searching" />}
      {tour && tour.status !== "solved" && <NoPath verdict={tour} headline="No such tour" />}
      {cells && (
        <Block>
          <Say tone="good" text={`✓ From ${name(cells[0])} to ${name(cells[cells.length - 1])}`} />
          <Say text={classification} />
        </Block>
      )}
      {cells && cells.length > 1 && (
        <Text>
          <Span tone="faint" text="Halves " />
          <Span tone="first-half" text={` 1-${cells.length >> 1} `} />{" "}
          <Span tone="second-half" text={` ${(cells.length >> 1) + 1}-${cells.length} `} />
        </Text>
      )}
    </>
  );
}
