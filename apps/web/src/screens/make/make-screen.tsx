import { type ReactElement, useEffect, useLayoutEffect, useMemo } from "react";
import { boardsOf } from "../../links/boards.js";
import { go, hashOf, type Place } from "../../platform/place.js";
import { asText } from "../../platform/shapes.js";
import { site } from "../../platform/storage.js";
import { shelveLink } from "../../shelf/arrivals.js";
import { askToPersist } from "../../shelf/backup.js";
import { shelveReleasedDraft } from "../../shelf/released-draft.js";
import { FIRST_ID, type PuzzleSet, useSets } from "../../shelf/sets.js";
import { SetEditor } from "./set-editor.js";

shelveReleasedDraft();

const stayOn = (set: string): void => go(hashOf({ screen: "make", query: { set } }), "replace");

/** A link's puzzles go on the shelf, and the address then names their set. */
export function MakeScreen({ ids, query }: Place): ReactElement {
  const linked = useMemo(() => boardsOf(ids).map((board) => ({ board })), [ids]);
  useLayoutEffect(() => {
    if (linked.length > 0) stayOn(shelveLink(linked, query.title));
  }, [linked]);
  return linked.length > 0 ? <div aria-busy /> : <OpenSet asked={query.set} />;
}

/** The set that is asked for; or else the last that was open, or the newest. */
function OpenSet({ asked }: { readonly asked: string | undefined }): ReactElement {
  const sets = useSets();
  const withId = (wanted: string | undefined): PuzzleSet | undefined => sets.find(({ id }) => id === wanted);
  const { id = FIRST_ID, title = "" } = withId(asked) ?? withId(site.load("open-set", asText)) ?? sets.at(0) ?? {};
  useLayoutEffect(() => {
    if (id !== asked) stayOn(id);
    site.save("open-set", id);
  }, [id, asked]);
  const hasSets = sets.length > 0;
  useEffect(() => {
    if (hasSets) askToPersist();
  }, [hasSets]);
  return <SetEditor id={id} title={title} sets={sets} />;
}
