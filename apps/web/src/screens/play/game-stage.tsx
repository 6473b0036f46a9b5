import { idOf, type Model, ruleOf, statusOf } from "@knight/editor";
import { type ComponentProps, lazy, type ReactElement, type ReactNode, Suspense, useMemo } from "react";
import { Board } from "../../board/board.js";
import type { View } from "../../board/view.js";
import type { Dispatch } from "../../engine/session.js";
import * as say from "../../say.js";
import { Stage, Status } from "../../ui/stage.js";
import { Moves } from "../common/moves.js";
import { newsOf } from "../common/news.js";
import { PlayerButton } from "../common/players.js";
import { viewOf } from "../common/view-of.js";
import { withMoveShown } from "./leaps.js";

const PenBar = lazy(async () => ({ default: (await import("./pen-bar.js")).PenBar }));

interface GameStageProps extends Pick<ComponentProps<typeof Stage>, "title" | "badge" | "head" | "children"> {
  readonly model: Model;
  readonly dispatch: Dispatch;
  /** The button that leads on from a solved puzzle. */
  readonly onward?: ReactNode;
  /** The button that leads on from a lost one. */
  readonly retry?: ReactNode;
  /** Default: the puzzle's rule. */
  readonly lead?: string;
  /** What the status says before the first move. */
  readonly opening?: string;
  /** Adds to what the board shows of the model. */
  readonly decorate?: (view: View) => View;
  /** The puzzle is still being made, and the model holds an empty board. */
  readonly isWaiting?: boolean;
}

export const isSolved = (model: Model): boolean => statusOf(model).tone === "good";

export function GameStage(props: GameStageProps): ReactElement {
  const {
    model,
    dispatch,
    onward,
    retry,
    lead = ruleOf(model.board),
    opening,
    decorate,
    isWaiting,
    children,
    ...stage
  } = props;
  const [view, news] = useMemo(() => {
    const plain = viewOf(model);
    const news = newsOf(model);
    const isUntouched = !model.note && model.play.played.length + model.play.hint === 0;
    return withMoveShown(model, decorate?.(plain) ?? plain, opening && isUntouched ? { headline: opening } : news);
  }, [model]);
  const isOver = isSolved(model);
  const board = (
    <Board
      view={view}
      subject={idOf(model.board)}
      isSolved={isOver}
      picksKnight={!isOver}
      onPick={(square) => dispatch({ type: "move", square })}
    />
  );
  return (
    <Stage
      {...stage}
      lead={isWaiting ? say.play.moment() : lead}
      corner={<PlayerButton />}
      board={board}
      subject={idOf(model.board)}
    >
      {view.isGrid && (
        <Suspense fallback={<div className="row pen" />}>
          <PenBar model={model} dispatch={dispatch} />
        </Suspense>
      )}
      <Moves
        model={model}
        dispatch={dispatch}
        onward={isOver ? onward : retry}
        status={<Status {...(isWaiting ? { headline: `${say.status.making()}…`, isBusy: true } : news)} />}
      />
      {children}
    </Stage>
  );
}
