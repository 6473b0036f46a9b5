import { type Board, DIFFICULTIES } from "@knight/core";
import { KIND_NAMES, type Ruled } from "@knight/core/internal";
import { kindOf, type PuzzleQuestion } from "@knight/editor";
import { type ReactElement, useState } from "react";
import { GRID_PIECES } from "../../links/order.js";
import * as say from "../../say.js";
import { Button } from "../../ui/button.js";
import { kindChoices, levelName, pieceChoices } from "../../ui/choices.js";
import { Segments } from "../../ui/fields.js";

export type Ordered = Pick<PuzzleQuestion, "kind" | "leaper" | "difficulty">;

interface OrderFieldsProps {
  /** The choices start as this board's. */
  readonly like: Ruled<Board>;
  readonly onOrder: (order: Ordered) => void;
}

/** The kind of a new puzzle, and a button for each level. */
export function OrderFields({ like, onOrder }: OrderFieldsProps): ReactElement {
  const [kind, setKind] = useState(kindOf(like));
  const [leaper, setLeaper] = useState(GRID_PIECES.find((piece) => piece === like.rules?.leaper) ?? "knight");
  return (
    <>
      <Segments label={say.app.kind()} value={kind} choices={kindChoices(KIND_NAMES)} onChange={setKind} />
      {kind === "grid" && (
        <Segments label={say.app.piece()} value={leaper} choices={pieceChoices()} onChange={setLeaper} />
      )}
      {DIFFICULTIES.map((difficulty) => (
        <Button
          key={difficulty}
          label={levelName(difficulty)}
          isOnce
          onPress={() => onOrder({ kind, leaper, difficulty })}
        />
      ))}
    </>
  );
}
