import { parseSize } from "@knight/core";
import { sizeName } from "@knight/core/internal";
import { idOf, isPuzzle, type Model, type Overlay } from "@knight/editor";
import type { ReactElement } from "react";
import type { Dispatch } from "../../engine/session.js";
import { attempt } from "../../links/values.js";
import { go, hashOf } from "../../platform/place.js";
import * as say from "../../say.js";
import { Button } from "../../ui/button.js";
import { kindChoices } from "../../ui/choices.js";
import { type Choices, Segments, Select, Switch, TextField } from "../../ui/fields.js";
import { inOwnWords } from "../../ui/option-words.js";

const overlays = (): Choices<Overlay | ""> => [
  ["fixes", say.make.fixes()],
  ["starts", say.make.starts()],
  ["moves", say.make.knightsMoves()],
  ["", say.make.nothing()],
];

export function BoardFields({ model, dispatch }: { readonly model: Model; readonly dispatch: Dispatch }): ReactElement {
  const { board, overlay } = model;
  const isRoute = board.kind === "route";
  const resize = (text: string): void => {
    const { value: size, failure = "" } = attempt(() => parseSize(text));
    dispatch(
      size
        ? { type: "resize", size }
        : { type: "say", text: inOwnWords(failure, { size: say.make.size() }), tone: "bad" },
    );
  };
  const mark = (chosen: Overlay | ""): void => {
    const toggled = chosen || overlay;
    if (toggled) dispatch({ type: "toggle-overlay", overlay: toggled });
  };
  const openIn = (screen: string): void => go(hashOf({ screen, ids: [idOf(board)] }));
  return (
    <>
      <Segments
        label={say.app.kind()}
        value={board.kind ?? "capture"}
        choices={kindChoices(["capture", "route"])}
        onChange={(kind) => dispatch({ type: "set-kind", kind })}
      />
      <TextField label={say.make.size()} value={sizeName(board)} onChange={resize} />
      {isRoute ? (
        <Switch
          label={say.make.pawnsAttack()}
          value={!!board.safe}
          onChange={() => dispatch({ type: "toggle-safe" })}
        />
      ) : (
        <Select label={say.make.mark()} value={overlay ?? ""} choices={overlays()} onChange={mark} />
      )}
      <Switch
        label={say.make.showSolution()}
        value={model.showsPath}
        onChange={() => dispatch({ type: "toggle-answer" })}
      />
      {!isRoute && (
        <div className="row">
          <Button label={say.make.tourShape()} icon="tours" onPress={() => openIn("tours")} />
          <Button
            label={say.make.stepThrough()}
            icon="recursion"
            disabled={!isPuzzle(board)}
            onPress={() => openIn("recursion")}
          />
        </div>
      )}
    </>
  );
}
