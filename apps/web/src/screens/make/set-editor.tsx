import type { Square } from "@knight/core";
import { describeSquare, type Model, ruleOf, type Tool } from "@knight/editor";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { Board } from "../../board/board.js";
import * as say from "../../say.js";
import { changeSet, isUntouched, type PuzzleSet } from "../../shelf/sets.js";
import { Button } from "../../ui/button.js";
import { NameField, Switch } from "../../ui/fields.js";
import { Fold, Section, Stage, Status, type StatusProps } from "../../ui/stage.js";
import { Opener } from "../common/incoming.js";
import { newsOf } from "../common/news.js";
import { Pips } from "../common/pips.js";
import type { Report } from "../common/read-inputs.js";
import { SquareEntry } from "../common/square-entry.js";
import { useUndoKeys } from "../common/use-undo-keys.js";
import { viewOf } from "../common/view-of.js";
import { BoardFields } from "./board-fields.js";
import { bringIn } from "./bring-in.js";
import { HandOut } from "./hand-out.js";
import { Palette } from "./palette.js";
import { SetFields } from "./set-fields.js";
import { BackupReminder, Shelf } from "./shelf.js";
import { addBoards, useSet } from "./use-set.js";
import { Facts, Fixes } from "./verdict.js";

const invitation = (): StatusProps => ({ headline: say.status.drawPuzzle(), text: say.make.invitation() });
const noKnight = (): StatusProps => ({ headline: say.status.noKnight(), text: say.make.placeKnight() });

function newsOfEditing(model: Model): StatusProps {
  const { board, note } = model;
  if (!board.knight && !board.kind && !board.clues) return note ?? noKnight();
  return isUntouched(model) ? (note ?? invitation()) : newsOf(model);
}

interface SetEditorProps {
  readonly id: string;
  readonly title: string;
  /** The whole shelf. */
  readonly sets: readonly PuzzleSet[];
}

export function SetEditor({ id, title, sets }: SetEditorProps): ReactElement {
  const [model, dispatch] = useSet(id);
  const [tool, setTool] = useState<Tool>("pawn");
  const [merges, setMerges] = useState(false);
  const view = useMemo(() => viewOf(model), [model]);
  const { set, past, future, board, cursor } = model;
  const count = set.entries.length;

  // It is told to whichever set is open by then.
  const [report, setReport] = useState<Report>();
  useEffect(() => {
    if (!report) return;
    dispatch({ type: "say", text: report.text, tone: report.hasFailed ? "bad" : "plain" });
    scrollTo(0, 0);
  }, [report]);

  const undo = (): void => dispatch({ type: "undo" });
  const redo = (): void => dispatch({ type: "redo" });
  useUndoKeys(undo, redo);
  const paint = (square: Square): void => dispatch({ type: "paint", tool, square });
  const brush = {
    begin: (square: Square) => dispatch({ type: "begin-stroke", tool, square }),
    extend: (square: Square) => dispatch({ type: "extend-stroke", square }),
    end: () => dispatch({ type: "end-stroke" }),
  };
  // A grid comes whole. A tap would wipe out its numbers.
  const isDrawn = !view.isGrid;
  const shared = { model, dispatch };
  return (
    <Stage
      title={title || say.make.title()}
      badge={count > 1 ? say.make.placeInSet({ number: set.at + 1, count }) : undefined}
      subject={`${id} ${count}`}
      head={count > 1 && <Pips count={count} at={set.at} onChoose={(at) => dispatch({ type: "go-to", at })} />}
      lead={board.kind === "route" && !board.knight ? say.make.routeNeedsKnight() : ruleOf(board)}
      board={<Board view={view} subject={`${id} ${set.at}`} {...(isDrawn && { brush, onPick: paint })} />}
    >
      {isDrawn && <Palette tool={tool} onChange={setTool} />}
      <Status {...newsOfEditing(model)} />
      <p className="unseen" aria-live="polite">
        {describeSquare(model, cursor, view.scene)}
      </p>
      <div className="row">
        <Button label={say.app.undo()} icon="undo" look="bare" disabled={past.length === 0} onPress={undo} />
        <Button label={say.make.redo()} icon="redo" look="bare" disabled={future.length === 0} onPress={redo} />
        <Button
          label={say.make.turn()}
          icon="turn"
          look="bare"
          onPress={() => dispatch({ type: "transform", how: "quarter-turn" })}
        />
        <Button
          label={say.make.mirror()}
          icon="mirror"
          look="bare"
          onPress={() => dispatch({ type: "transform", how: "mirror" })}
        />
        {isDrawn && (
          <Button label={say.make.fill()} icon="fill" look="bare" onPress={() => dispatch({ type: "fill" })} />
        )}
        <Button label={say.make.clear()} icon="bin" look="bare" onPress={() => dispatch({ type: "clear" })} />
      </div>
      {(board.knight || board.clues) && <Facts {...shared} />}
      <Fixes {...shared} />
      <NameField
        label={say.make.name()}
        value={model.title ?? ""}
        onChange={(title) => dispatch({ type: "set-title", title })}
      />
      {isDrawn ? (
        <Fold title={say.make.boardFields()}>
          <BoardFields {...shared} />
          <SquareEntry {...shared} verb={say.make.paint()} onPick={paint} />
        </Fold>
      ) : (
        <Switch
          label={say.make.showSolution()}
          value={model.showsPath}
          onChange={() => dispatch({ type: "toggle-answer" })}
        />
      )}
      <Section title={say.make.theSet()}>
        <div className="row">
          <NameField label={say.make.setTitle()} value={title} onChange={(title) => changeSet(id, { title })} />
          <Shelf sets={sets} open={id} onRestore={(files) => bringIn(files, dispatch, {}).then(setReport)} />
        </div>
        <SetFields {...shared} onAdd={(entries) => addBoards(dispatch, entries)}>
          <Opener open={(inputs, kind) => bringIn(inputs, dispatch, { kind, merges })} onReport={setReport}>
            <Switch label={say.make.addAll()} value={merges} onChange={setMerges} />
          </Opener>
        </SetFields>
        <HandOut id={id} model={model} title={title || undefined} />
        <BackupReminder sets={sets} />
      </Section>
    </Stage>
  );
}
