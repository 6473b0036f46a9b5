import { InputError } from "@knight/core";
import { type ReactElement, useLayoutEffect, useMemo, useRef } from "react";
import { useStable } from "../../engine/use-stable.js";
import { useTask } from "../../engine/use-task.js";
import { boardsOf } from "../../links/boards.js";
import { attempt, randomSeed } from "../../links/values.js";
import { tell } from "../../platform/notices.js";
import { amend, go, hashOf, type Place, type Query } from "../../platform/place.js";
import { useStore } from "../../platform/store.js";
import * as say from "../../say.js";
import { shelveFile } from "../../shelf/arrivals.js";
import { shelveReleasedDraft } from "../../shelf/released-draft.js";
import { nameOfSet, type PuzzleSet, playableOf, puzzlesOf, useSets } from "../../shelf/sets.js";
import { type Choices, Select } from "../../ui/fields.js";
import { Section, Stage, Status } from "../../ui/stage.js";
import type { SheetOrder } from "../../worker/sheets.js";
import { useIncoming } from "../common/incoming.js";
import { expectBoards, readBoards, takeEach, titleOf } from "../common/read-inputs.js";
import { Downloads } from "./downloads.js";
import { PuzzleFields, SheetFields } from "./fields.js";
import { keepOptions, keptOptions } from "./kept-options.js";
import { inPrintsWords } from "./labels.js";
import { puzzlesAsked, sheetAsked } from "./order.js";
import { FontField, ownFont } from "./own-font.js";
import { PagePreview } from "./page-preview.js";

shelveReleasedDraft();

const LINKED = "link";

function puzzlesOfSet(set: PuzzleSet | undefined): SheetOrder["puzzles"] {
  if (!set) throw new InputError("invalid", say.print.noSuchSet);
  return puzzlesOf(playableOf(set.id));
}

/** Another source brings its own title. */
const printFrom = (set: string, query: Query): void =>
  go(hashOf({ screen: "print", query: { ...query, set, title: "", safe: "", leaper: "", closed: "" } }));

/** A worksheet of the link's puzzles, of a set as it is now, or else of new puzzles. */
export function PrintScreen(place: Place): ReactElement {
  const { query } = place;
  const ids = useStable(place.ids);
  // A damaged link is refused here as it is in Play.
  const linked = useMemo(() => puzzlesOf(boardsOf(ids).map((board) => ({ board }))), [ids]);
  const sets = useSets();
  const source = ids.length > 0 ? LINKED : (query.set ?? "");
  const set = sets.find(({ id }) => id === source);
  // With its seed in the address, a sheet can be made again.
  const needsSeed = !source && !query.seed;
  const opened = useRef(query);
  useLayoutEffect(() => {
    const isBare = Object.keys(query).length === 0;
    if (needsSeed) amend({ ...(isBare && keptOptions()), seed: randomSeed() }, "replace");
    else if (query !== opened.current) keepOptions(query);
  }, [query]);

  const asked = useMemo(
    () =>
      attempt(() => ({
        given: source === LINKED ? linked : source ? puzzlesOfSet(set) : null,
        wanted: source || needsSeed ? null : puzzlesAsked(query),
        options: sheetAsked({ ...query, title: query.title || set?.title || undefined }),
      })),
    [linked, set, query],
  );
  const made = useTask("makeSet", useStable(asked.value?.wanted ?? null));
  const puzzles = asked.value?.given ?? made.output?.ids.map((id) => ({ id }));
  const font = useStore(ownFont);
  const plain = useStable(puzzles && asked.value ? { puzzles, options: asked.value.options } : null);
  const order = useMemo(() => plain && { ...plain, font }, [plain, font]);
  const { output: pdf, failure: undrawn } = useTask("drawSheet", order);
  const failure = asked.failure ?? made.failure ?? undrawn;

  useIncoming(async (inputs) => {
    const { text } = await takeEach(inputs, async (input) => {
      const { entries, notes, setTitle } = expectBoards(await readBoards(input));
      printFrom(shelveFile(entries, setTitle ?? titleOf(input)).id, query);
      return [say.print.shelved(), ...notes].join(" ");
    });
    tell({ text });
  });

  const ready = [say.print.asPdf({ count: puzzles?.length ?? 0 }), ...(made.output?.notes ?? [])].join(" ");
  const sources: Choices<string> = [
    ...(source && !set ? [[source, source === LINKED ? say.print.theLink() : say.print.missingSet()] as const] : []),
    ["", say.print.newPuzzles()],
    ...sets.map((each) => [each.id, nameOfSet(each)] as const),
  ];
  return (
    <Stage title={say.print.title()} lead={say.print.lead()} board={<PagePreview pdf={pdf} />}>
      {failure ? (
        <Status headline={say.print.noSheet()} text={inPrintsWords(failure)} tone="bad" />
      ) : pdf ? (
        <Status headline={say.print.ready()} text={ready} tone="good" />
      ) : (
        <Status headline={puzzles ? say.print.layingOut() : say.print.making()} isBusy />
      )}
      <Downloads order={order} pdf={pdf} hasFailed={!!failure} />
      <Section title={say.print.puzzles()}>
        <Select
          label={say.print.from()}
          value={source}
          choices={sources}
          onChange={(chosen) => printFrom(chosen, query)}
        />
        {!source && <PuzzleFields query={query} />}
      </Section>
      <Section title={say.print.sheet()}>
        <SheetFields query={query} title={set?.title} />
        <FontField />
      </Section>
    </Stage>
  );
}
