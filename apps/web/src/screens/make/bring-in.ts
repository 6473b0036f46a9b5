import type { Dispatch } from "../../engine/session.js";
import { go, goLater, hashOf } from "../../platform/place.js";
import * as say from "../../say.js";
import { shelveFile } from "../../shelf/arrivals.js";
import { isBackup, restore } from "../../shelf/backup.js";
import { pasteGrid } from "../common/pasted-grid.js";
import {
  expectBoards,
  type Input,
  type Kind,
  type Report,
  readBoards,
  takeEach,
  titleOf,
} from "../common/read-inputs.js";
import { addBoards } from "./use-set.js";

export const openSet = (set: string, goTo = go): void => goTo(hashOf({ screen: "make", query: { set } }));

interface Choices {
  readonly kind?: Kind;
  /** Several boards join the open set too. */
  readonly merges?: boolean;
}

/** One board joins the open set, several are a set of their own, a backup is restored, and a tour goes to Tours. */
export async function bringIn(
  inputs: readonly Input[],
  dispatch: Dispatch,
  { kind, merges }: Choices,
): Promise<Report> {
  const goTo = goLater();
  let opened: string | undefined;
  const report = await takeEach(inputs, async (input) => {
    if (await isBackup(input)) {
      const count = restore(typeof input === "string" ? input : await input.text());
      return say.make.restored({ count });
    }
    const read = await readBoards(input, kind);
    if (read.tour && inputs.length === 1) {
      pasteGrid(read.tour);
      goTo(hashOf({ screen: "tours", query: { do: "grid" } }));
      return "";
    }
    const { entries, notes, setTitle } = expectBoards(read);
    const saying = (text: string): string => [text, ...notes].join(" ");
    if ((entries.length > 1 || setTitle) && !merges) {
      const { id, isNew } = shelveFile(entries, setTitle ?? titleOf(input));
      opened = id;
      return saying(isNew ? say.make.opened({ count: entries.length }) : say.make.haveSet());
    }
    const added = addBoards(dispatch, entries);
    if (added === 0) return saying(say.make.inSet());
    return saying(say.make.added({ count: added, hadOthers: added < entries.length }));
  });
  if (opened) openSet(opened, goTo);
  return report;
}
