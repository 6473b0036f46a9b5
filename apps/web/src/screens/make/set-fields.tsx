import { type Entry, entriesOf, type Model } from "@knight/editor";
import type { ReactElement, ReactNode } from "react";
import { ask } from "../../engine/ask.js";
import type { Dispatch } from "../../engine/session.js";
import { randomSeed } from "../../links/values.js";
import { messageOf } from "../../platform/failure.js";
import * as say from "../../say.js";
import { newBoard } from "../../shelf/sets.js";
import { Button } from "../../ui/button.js";
import { DialogButton } from "../../ui/dialog.js";
import { type Ordered, OrderFields } from "./order-fields.js";

interface SetFieldsProps {
  readonly model: Model;
  readonly dispatch: Dispatch;
  readonly onAdd: (entries: readonly Entry[]) => void;
  /** Another way to add boards. */
  readonly children: ReactNode;
}

/** Collecting puzzles, and putting them in order. */
export function SetFields({ model, dispatch, onAdd, children }: SetFieldsProps): ReactElement {
  const { board, set } = model;
  const { at } = set;
  const entries = entriesOf(model);
  const swapWith = (other: number): void =>
    dispatch({ type: "load", entries: entries.with(at, entries[other]).with(other, entries[at]), at: other });

  const addNew = async (order: Ordered): Promise<void> => {
    dispatch({ type: "say", text: `${say.status.making()}…` });
    const size = { rows: board.rows, cols: board.cols };
    const { output } = ask("answer", { topic: "puzzle", ...order, size, seed: randomSeed() });
    const { puzzle, failure = "" } = await output.catch((error) => ({ puzzle: undefined, failure: messageOf(error) }));
    if (puzzle) onAdd([{ board: puzzle }]);
    else dispatch({ type: "say", text: failure, tone: "bad" });
  };
  return (
    <>
      <Button
        label={say.make.addBoard()}
        icon="plus"
        isOnce
        onPress={() => dispatch({ type: "add-board", entry: { board: newBoard(board) } })}
      />
      <div className="row even">
        <DialogButton label={say.make.generate()} title={say.make.addNew()} icon="shuffle">
          {(close) => (
            <OrderFields
              like={board}
              onOrder={(order) => {
                close();
                addNew(order);
              }}
            />
          )}
        </DialogButton>
        {children}
      </div>
      {entries.length > 1 && (
        <div className="row">
          <Button label={say.make.earlier()} icon="back" disabled={at === 0} onPress={() => swapWith(at - 1)} />
          <Button
            label={say.make.later()}
            icon="forward"
            disabled={at === entries.length - 1}
            onPress={() => swapWith(at + 1)}
          />
          <Button label={say.make.remove()} icon="bin" isOnce onPress={() => dispatch({ type: "remove-board" })} />
        </div>
      )}
    </>
  );
}
