// The search for a tour. A best one may take minutes, so the tab keeps how far it has come.
import type { Standing } from "@knight/core/internal";
import { agendaOf, bestSoFar, type Model, reduce } from "@knight/editor";
import { useLayoutEffect, useMemo, useRef, useState } from "react";
import { useModel } from "../../engine/use-model.js";
import { notify } from "../../platform/notices.js";
import { asCount, asFields, asFlag, asList } from "../../platform/shapes.js";
import { tab } from "../../platform/storage.js";

interface Kept extends Standing {
  /** The search ended, or was stopped. Any other starts again, and has this to beat. */
  readonly isOver: boolean;
}

function asKept(stored: unknown): Kept {
  const { cells, value, bound, isOver } = asFields(stored);
  const score = { value: asCount(value), bound: asCount(bound) };
  return { cells: Uint32Array.from(asList(cells), asCount), ...score, isOver: asFlag(isOver) };
}

function keep(name: string, shown: Model, isOver: boolean): void {
  const { tour } = agendaOf(shown).known;
  if (tour?.status !== "solved" || tour.value === undefined) return;
  tab.save(name, { cells: [...tour.cells], value: tour.value, bound: tour.bound, isOver });
  if (!tab.isStored(name))
    notify({ text: "There is no room to keep that tour past a reload. Download it to keep it." });
}

interface Search {
  /** With the best tour so far as its answer. */
  readonly model: Model;
  /** Given while that tour is being improved. */
  readonly stop?: () => void;
  /** Given while the search is over, and its tour is not proved best. */
  readonly goOn?: () => void;
}

/** It starts afresh whenever `key` changes. */
export function useSearch(key: string, create: () => Model): Search {
  const name = `best:${key}`;
  const [run, setRun] = useState(0);
  const earlier = useMemo(() => tab.load(name, asKept), [name, run]);
  const [searching, dispatch] = useModel(`${name} ${run}`, () => {
    const fresh = create();
    const answer = earlier?.isOver && bestSoFar(fresh, earlier);
    return answer ? reduce(fresh, answer) : fresh;
  });
  const standing = useMemo(() => bestSoFar(searching, earlier), [searching, earlier]);
  const model = useMemo(() => (standing ? reduce(searching, standing) : searching), [searching, standing]);

  // To store every gain would slow a large board, so a running search is stored only as it is left.
  const leave = useRef(() => {});
  useLayoutEffect(() => {
    leave.current = standing ? () => keep(name, model, false) : () => {};
    if (!standing) keep(name, model, true);
  }, [model]);
  useLayoutEffect(() => {
    const onLeaving = (): void => leave.current();
    addEventListener("pagehide", onLeaving);
    return () => {
      removeEventListener("pagehide", onLeaving);
      onLeaving();
    };
  }, [name]);

  if (standing) return { model, stop: () => dispatch(standing) };
  const { tour } = agendaOf(model).known;
  const goOn = (): void => {
    keep(name, model, false);
    setRun(run + 1);
  };
  return { model, goOn: tour?.status === "solved" && tour.optimal === false ? goOn : undefined };
}
