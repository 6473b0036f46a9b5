import { boardFromId } from "@knight/core";
import { type ClassTable, type PuzzleColumn, squareIn, turnName } from "@knight/core/internal";
import { type Arrow, createModel, gameOf, reduce } from "@knight/editor";
import { type ReactElement, useMemo } from "react";
import { Board } from "../../board/board.js";
import type { View } from "../../board/view.js";
import * as say from "../../say.js";
import { Section } from "../../ui/stage.js";
import { viewOf } from "../common/view-of.js";

const MOST_SHOWN = 3;

export function Hardest({ table: { puzzles, hardest } }: { readonly table: ClassTable }): ReactElement | null {
  if (hardest.length === 0) return null;
  return (
    <Section title={say.marking.hardest()}>
      <div className="tiles hardest">
        {hardest.slice(0, MOST_SHOWN).map((at) => (
          <HardPuzzle key={at} number={at + 1} puzzle={puzzles[at]} />
        ))}
      </div>
    </Section>
  );
}

function HardPuzzle({ number, puzzle }: { readonly number: number; readonly puzzle: PuzzleColumn }): ReactElement {
  const { id, solved, of, losingMove: move } = puzzle;
  const view = useMemo(() => beforeLosingMove(puzzle), [puzzle]);
  const [square, better] = move ? [move.square, move.better].map((it) => turnName(it, view.size)) : [];
  return (
    <figure>
      <figcaption>
        <strong>{say.marking.solvedBy({ number, solved, count: of })}</strong>{" "}
        {move && say.marking.wentWrong({ count: move.pupils, step: move.played.length + 1, square, better })}
      </figcaption>
      <Board view={view} subject={id} />
    </figure>
  );
}

function beforeLosingMove({ id, losingMove: move }: PuzzleColumn): View {
  const board = boardFromId(id);
  const opening = createModel({ mode: "play", entries: [{ board }] });
  const before = reduce(opening, { type: "replay", played: move?.played ?? [] });
  const view = viewOf(before);
  if (!move) return view;
  const [wrong, better] = [squareIn(move.square), squareIn(move.better)];
  const from = gameOf(before)?.knight;
  // A number that was put in the wrong place points to the right one.
  const arrows: Arrow[] = [{ from: from ?? wrong, to: better, kind: "hint" }];
  if (from) arrows.unshift({ from, to: wrong, kind: "mistake" });
  return { ...view, scene: { ...view.scene, arrows } };
}
