import type { ReactElement } from "react";
import * as say from "../../say.js";
import { backUp, isBackupDue } from "../../shelf/backup.js";
import { deletedSets, deleteSet, putBack } from "../../shelf/bin.js";
import { addSet, NEW_SET, nameOfSet, type PuzzleSet } from "../../shelf/sets.js";
import { Button } from "../../ui/button.js";
import { DialogButton } from "../../ui/dialog.js";
import { FileButton } from "../common/incoming.js";
import { openSet } from "./bring-in.js";

interface ShelfProps {
  readonly sets: readonly PuzzleSet[];
  /** The open set's id. */
  readonly open: string;
  readonly onRestore: (files: readonly File[]) => void;
}

/** All the sets. One is renamed by its title. */
export function Shelf({ sets, open, onRestore }: ShelfProps): ReactElement {
  return (
    <DialogButton label={say.make.sets({ count: sets.length })} title={say.make.yourSets()} icon="list">
      {(close) => {
        const show = (id: string): void => {
          close();
          openSet(id);
        };
        return (
          <>
            <Button label={say.make.newSet()} icon="plus" look="primary" isOnce onPress={() => show(addSet(NEW_SET))} />
            <ul className="shelf">
              {sets.map((set) => (
                <ShelfRow key={set.id} set={set} isOpen={set.id === open} onOpen={() => show(set.id)} />
              ))}
              {deletedSets().map((set) => (
                <li key={`${set.id} ${set.madeAt}`} className="deleted">
                  <Button
                    label={say.make.putBack({ name: nameOfSet(set) })}
                    icon="undo"
                    isOnce
                    onPress={() => putBack(set)}
                  />
                </li>
              ))}
            </ul>
            <div className="row even">
              <Button label={say.make.backUp()} icon="download" onPress={backUp} />
              <FileButton
                label={say.make.restore()}
                onChoose={(files) => {
                  close();
                  onRestore(files);
                }}
              />
            </div>
            <p className="aside">{say.make.aboutBackup()}</p>
          </>
        );
      }}
    </DialogButton>
  );
}

function ShelfRow(props: { readonly set: PuzzleSet; readonly isOpen: boolean; onOpen(): void }): ReactElement {
  const { id, puzzles, editedAt } = props.set;
  const name = nameOfSet(props.set);
  const copy = (): void => void addSet({ title: say.make.copyOf({ name }), puzzles, at: 0 });
  return (
    <li className="row">
      <button type="button" className="button" aria-current={props.isOpen} data-once onClick={props.onOpen}>
        <strong>{name}</strong>
        <small>
          {say.make.boards({ count: puzzles.length })} ·{" "}
          {new Date(editedAt).toLocaleDateString(say.lang, { dateStyle: "medium" })}
        </small>
      </button>
      <Button label={say.app.copy({ what: name })} icon="copy" look="bare" isOnce onPress={copy} />
      <Button label={say.make.delete({ name })} icon="bin" look="bare" isOnce onPress={() => deleteSet(id)} />
    </li>
  );
}

export function BackupReminder({ sets }: Pick<ShelfProps, "sets">): ReactElement | null {
  if (!isBackupDue(sets)) return null;
  return (
    <div className="reminder">
      <p>{say.make.backupDue()}</p>
      <Button label={say.make.backUp()} icon="download" isOnce onPress={backUp} />
    </div>
  );
}
