import { type Reason, squareName } from "@knight/core";
import type { ReactElement } from "react";
import { grouped } from "../../text/words.js";
import type { Findings, Route } from "../analysis/questions.js";
import { isBlank, pawnCount, squaresAt } from "../state/drawing.js";
import { Block, Item, Say, type ViewProps, Waiting } from "./parts.js";
import { MARKS, movesShown } from "./scene.js";
import { MOST_NAMED, NoPath, namesOf } from "./verdict.js";

export function EditPanel({ state, known }: ViewProps): ReactElement {
  const { verdict } = known;
  if (isBlank(state.board)) return <Welcome />;
  return (
    <>
      {!verdict && (
        <Block>
          <Waiting known={known} text="Solving" />
        </Block>
      )}
      {verdict?.status === "solved" && <Solvable state={state} known={known} />}
      {verdict && verdict.status !== "solved" && <NoPath verdict={verdict} headline="Unsolvable" />}
      {!state.board.knight && (
        <Block>
          <Item lead="n" width={2} text="places the knight. Until then a path may start anywhere." />
        </Block>
      )}
      {state.overlay && <OverlayKey state={state} known={known} />}
      {verdict?.status === "solved" && <Solution state={state} route={verdict} />}
      {verdict?.status === "unsolvable" && state.overlay !== "fixes" && (
        <Evidence state={state} reason={verdict.reason} />
      )}
    </>
  );
}

function Welcome(): ReactElement {
  return (
    <>
      <Block>
        <Say tone="strong" text="Draw a puzzle" />
        <Say text="Can the knight take every pawn, with each move a capture?" />
      </Block>
      <Block>
        <Item lead="arrows" width={8} text="pick a square" />
        <Item lead="n" width={8} text="places the knight" />
        <Item lead="space" width={8} text="adds a pawn (or click)" />
        <Item lead="s" width={8} text="saves" />
      </Block>
      <Block>
        <Say text="It is solved as you draw." />
      </Block>
      <Item lead="g" width={8} text="makes one for you" />
    </>
  );
}

function countText({ count, fullCount, failure }: Findings): string {
  if (fullCount?.status === "counted") return grouped(fullCount.count);
  if (!count && !failure) return "counting...";
  if (!count || count.status === "unknown") return "at least 1";
  return count.status === "at-least" ? `at least ${grouped(count.count)}` : grouped(count.count);
}

/** What more there is to say of a count that stopped short. */
function countRemark({ state, known: { count, fullCount, failure } }: ViewProps): string | null {
  if (!count || count.status === "counted" || fullCount?.status === "counted") return null;
  if (!state.countsAll) return "# counts them all";
  return fullCount || failure ? "gave up on the rest" : "counting them all...";
}

function Solvable({ state, known }: ViewProps): ReactElement {
  const { count, difficulty } = known;
  const remark = countRemark({ state, known });
  const isUngraded = state.board.knight && count && count.status !== "unknown" && count.count > 1n;
  return (
    <Block>
      <Say tone="good" text="✓ Solvable" />
      {pawnCount(state.board) === 0 ? (
        <Say text="There is nothing to capture yet. Add pawns with space, a knight's move apart." />
      ) : (
        <Item lead="Solutions" tone="faint" width={12} text={countText(known)} />
      )}
      {remark && <Item lead="" width={12} text={remark} />}
      {difficulty && <Item lead="Difficulty" tone="faint" width={12} text={difficulty} />}
      {isUngraded && <Item lead="Difficulty" tone="faint" width={12} text="none: not unique" />}
    </Block>
  );
}

function Solution({ state, route }: Pick<ViewProps, "state"> & { readonly route: Route }): ReactElement | null {
  const { board, showsPath } = state;
  const { cells } = route;
  if (cells.length === 1) return null;
  return (
    <>
      {showsPath && (
        <Block>
          <Say tone="faint" text="Path" />
          <Say text={namesOf(squaresAt(cells.subarray(0, MOST_NAMED), board), board, cells.length)} />
        </Block>
      )}
      <Item lead="a" width={2} text={showsPath ? "hides the answer" : "shows the answer"} />
      <Item lead="v" width={2} text="shows the knight's moves" />
      <Item lead="b" width={2} text="shows where it could start" />
    </>
  );
}

function Evidence({ state, reason }: Pick<ViewProps, "state"> & { readonly reason: Reason }): ReactElement {
  const { squares } = reason;
  return (
    <Block>
      {squares.length > 0 && <Item lead={MARKS.guilty.mark} tone="bad" width={2} text="marks the trouble." />}
      {state.board.knight && <Item lead="i" width={2} text="shows what would fix it." />}
    </Block>
  );
}

function OverlayKey({ state, known }: ViewProps): ReactElement {
  const { board, cursor, overlay } = state;
  if (overlay === "fixes") return <Fixes state={state} known={known} />;
  const squares = overlay === "moves" ? movesShown(state) : known.starts;
  const title =
    overlay === "moves" ? `Moves from ${squareName(board.knight ?? cursor, board)}` : "Where it could start";
  const { mark } = overlay === "moves" ? MARKS.move : MARKS.start;
  return (
    <Block>
      <Item lead={mark} tone="good" width={2} text={title} />
      {squares ? <Say text={namesOf(squares, board) || "Nowhere."} /> : <Waiting known={known} text="Looking" />}
    </Block>
  );
}

const FIXES = [
  ["remove-pawn", "remove"],
  ["add-pawn", "add a pawn on"],
  ["move-knight", "move the knight to"],
] as const;

function Fixes({ state, known }: ViewProps): ReactElement | null {
  const { fixes, verdict } = known;
  const { board } = state;
  if (verdict?.status === "solved")
    return (
      <Block>
        <Say tone="faint" text="There is nothing to fix." />
      </Block>
    );
  if (verdict?.status !== "unsolvable" || !board.knight) return null;
  if (!fixes) return <Waiting known={known} text="Looking for fixes" />;
  const { list, complete, bestRun } = fixes;
  const none = complete ? "No single change fixes it." : "No fix was found in time.";
  return (
    <>
      <Block>
        <Say tone="strong" text={list.length > 0 ? "Any one of these fixes it:" : none} />
        {FIXES.map(([change, words]) => {
          const names = namesOf(
            list.flatMap((fix) => (fix.change === change ? [fix.square] : [])),
            board,
          );
          return names === "" ? null : (
            <Item key={change} lead={MARKS[change].mark} tone="good" width={2} text={`${words} ${names}`} />
          );
        })}
        {!complete && list.length > 0 && <Say tone="faint" text="There may be more." />}
      </Block>
      <Say text={bestRun} />
    </>
  );
}
