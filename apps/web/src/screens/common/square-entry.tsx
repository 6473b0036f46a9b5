import { parseSquare, type Square } from "@knight/core";
import { describePosition, type Model } from "@knight/editor";
import { type ReactElement, type SyntheticEvent, useState } from "react";
import type { Dispatch } from "../../engine/session.js";
import { attempt } from "../../links/values.js";
import * as say from "../../say.js";
import { Button } from "../../ui/button.js";

interface SquareEntryProps {
  readonly model: Model;
  readonly dispatch: Dispatch;
  /** What is done with the square. */
  readonly verb: string;
  readonly onPick: (square: Square) => void;
}

/** The board without sight or a pointer: hear the position, and type a square. */
export function SquareEntry({ model, dispatch, verb, onPick }: SquareEntryProps): ReactElement {
  const [text, setText] = useState("");
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    const { value } = attempt(() => parseSquare(text, model.board));
    if (value) onPick(value);
    else dispatch({ type: "say", text: say.app.noSuchSquare({ text: text.slice(0, 40) }) });
    setText("");
  };
  return (
    <form className="row entry" onSubmit={submit}>
      <input
        type="text"
        aria-label={say.app.typeSquare()}
        placeholder={say.app.typeSquareLike()}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Button label={verb} />
      <Button
        label={say.app.readPosition()}
        icon="speak"
        look="bare"
        onPress={() => dispatch({ type: "say", text: describePosition(model) })}
      />
    </form>
  );
}
