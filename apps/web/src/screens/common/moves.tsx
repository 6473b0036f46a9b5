// The controls of a knight that is moved by hand, in a puzzle or a tour.
import { attemptOf, gameOf, hintOf, type Model } from "@knight/editor";
import type { ReactElement, ReactNode } from "react";
import type { Dispatch } from "../../engine/session.js";
import { asFlag } from "../../platform/shapes.js";
import { player } from "../../players/players.js";
import * as say from "../../say.js";
import { Button } from "../../ui/button.js";
import { Switch } from "../../ui/fields.js";
import { SquareEntry } from "./square-entry.js";
import { useUndoKeys } from "./use-undo-keys.js";

export const wantsLegalMoves = (): boolean => player.load("shows-moves", asFlag) ?? false;

interface MovesProps {
  readonly model: Model;
  readonly dispatch: Dispatch;
  /** Takes the hint's place once there is nothing to hint at. */
  readonly onward?: ReactNode;
  /** It comes after the buttons, so that they stay under the finger however much it says. */
  readonly status: ReactNode;
}

export function Moves({ model, dispatch, onward, status }: MovesProps): ReactElement {
  const attempt = attemptOf(model);
  const hasMoved = !!attempt?.played.length;
  const hint = hintOf(model);
  const isSpent = (gameOf(model)?.status ?? "solved") === "solved" || (!!hint && hint.stage === hint.stages);
  const takeBack = (): void => dispatch({ type: "take-back" });
  const showMoves = (shows: boolean): void => {
    player.save("shows-moves", shows);
    dispatch({ type: "toggle-moves" });
  };
  useUndoKeys(takeBack);
  return (
    <>
      <div className="row even">
        <Button label={say.app.undo()} icon="undo" disabled={!hasMoved && !attempt?.cleared} onPress={takeBack} />
        <Button
          label={say.play.restart()}
          icon="restart"
          disabled={!hasMoved}
          onPress={() => dispatch({ type: "restart" })}
        />
        {onward ?? (
          <Button label={say.play.hint()} icon="hint" disabled={isSpent} onPress={() => dispatch({ type: "hint" })} />
        )}
      </div>
      {status}
      <Switch label={say.play.showMoves()} value={model.showsMoves} onChange={showMoves} />
      <SquareEntry
        model={model}
        dispatch={dispatch}
        verb={say.play.move()}
        onPick={(square) => dispatch({ type: "move", square })}
      />
    </>
  );
}
