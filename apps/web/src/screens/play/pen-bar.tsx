// The controls of a grid: which number a tap writes, and which way the next ones count.
import { parseSquare } from "@knight/core";
import { gameOf, type Model, penOf } from "@knight/editor";
import { type ReactElement, useEffect, useEffectEvent, useRef } from "react";
import type { Dispatch } from "../../engine/session.js";
import { isDialogOpen, isTyping } from "../../platform/typing.js";
import * as say from "../../say.js";
import { Button } from "../../ui/button.js";

interface PenProps {
  readonly model: Model;
  readonly dispatch: Dispatch;
}

/** After so long, a digit starts another number. */
const DIGITS_MS = 1500;

/** Digits choose the number, and Delete or Backspace rubs out the square that has the focus. */
function usePenKeys({ model, dispatch }: PenProps): void {
  const typed = useRef({ digits: "", at: 0 });
  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    const { key, target, timeStamp } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || key === "Shift" || isTyping(event) || isDialogOpen()) return;
    const before = timeStamp - typed.current.at < DIGITS_MS ? typed.current.digits : "";
    const digits = /^\d$/.test(key) ? before + key : "";
    typed.current = { digits, at: timeStamp };
    const name = target instanceof HTMLElement ? target.dataset.square : undefined;
    if (Number(digits) > 0) dispatch({ type: "take-pen", number: Number(digits) });
    else if (key === "Delete" || key === "Backspace") {
      dispatch({ type: "rub-out", square: name === undefined ? name : parseSquare(name, model.board) });
    }
  });
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

export function PenBar({ model, dispatch }: PenProps): ReactElement {
  usePenKeys({ model, dispatch });
  const pen = penOf(model);
  const game = gameOf(model);
  const [row, col] = model.cursor;
  const isWritten = !!game?.numbers?.[row][col] && !model.board.clues?.[row][col];
  const turn = (by: 1 | -1) => (): void => dispatch({ type: "turn-pen", by });
  return (
    <div className="row pen">
      <Button label={say.grid.lower()} icon="minus" look="bare" disabled={!pen} onPress={turn(-1)} />
      <b role="img" aria-label={`${say.grid.number()}: ${pen?.number ?? ""}`}>
        {pen?.number}
      </b>
      <Button label={say.grid.higher()} icon="plus" look="bare" disabled={!pen} onPress={turn(1)} />
      <Button
        label={say.grid.backwards()}
        pressed={pen?.step === -1}
        disabled={!pen}
        onPress={() => dispatch({ type: "reverse-pen" })}
      />
      <Button
        label={say.grid.rubOut()}
        icon="erase"
        look="bare"
        disabled={!isWritten || game?.status === "solved"}
        onPress={() => dispatch({ type: "rub-out" })}
      />
    </div>
  );
}
