import { BYTE_ORDER_MARK, type ClassTable, classCsv, type HandIn, pupilKey } from "@knight/core/internal";
import { type ReactElement, useLayoutEffect, useMemo } from "react";
import { useTask } from "../../engine/use-task.js";
import { download, fileStem } from "../../platform/hand-over.js";
import { currentPlace, go, goLater, hashOf, type Place } from "../../platform/place.js";
import { Store, useStore } from "../../platform/store.js";
import * as say from "../../say.js";
import { Button } from "../../ui/button.js";
import { Select, TextArea } from "../../ui/fields.js";
import { Page, Section, Status, type StatusProps } from "../../ui/stage.js";
import { FileButton, useIncoming } from "../common/incoming.js";
import type { Input } from "../common/read-inputs.js";
import { type Intake, removeHandIns, takeIn, useHandIns } from "./hand-ins.js";
import { Hardest } from "./hardest.js";
import { Marks } from "./marks.js";

const ALL = "";

/** A change of language draws the screen afresh, and must not lose this. Leaving the screen does. */
const lastIntake = new Store<Intake | undefined>(undefined);
currentPlace.subscribe(() => ["class", "hand-in"].includes(currentPlace.get().screen) || lastIntake.set(undefined));

/** Messages that are not yet added wait here, whatever screen or language comes between. */
const typed = new Store("");

/** The table of the set that the address names, or else of every set. A hand-in's own link leads here too. */
export function ClassScreen(place: Place): ReactElement {
  const all = useHandIns();
  const set = all.some(({ ids }) => `${ids}` === `${place.ids}`) ? `${place.ids}` : ALL;
  const handIns = useMemo(() => all.filter(({ ids }) => set === ALL || `${ids}` === set), [all, set]);
  const { output: table, failure } = useTask("classTable", handIns.length > 0 ? handIns : null);
  const intake = useStore(lastIntake);
  const text = useStore(typed);

  const take = async (inputs: readonly Input[]): Promise<Intake> => {
    const goTo = goLater();
    const taken = await takeIn(inputs);
    lastIntake.set(taken);
    goTo(hashOf({ screen: "class", ids: taken.found.at(-1)?.ids ?? (set ? [set] : []) }), "replace");
    return taken;
  };
  useIncoming(take);
  useLayoutEffect(() => {
    if (place.screen === "hand-in") void take([location.hash]);
  }, [place]);

  const sets = new Map(all.map((handIn) => [`${handIn.ids}`, nameOfSet(handIn)]));
  const title = sets.size === 1 || set ? handIns.at(-1)?.title : undefined;
  const isMarking = handIns.length > 0 && !table;
  return (
    <Page title={say.app.screen({ name: "class" })} lead={say.marking.lead()} isWide>
      <div className="intake">
        <TextArea label={say.marking.messages()} value={text} onChange={(next) => typed.set(next)} />
        <div className="stack">
          <div className="row even">
            <Button
              label={say.players.add()}
              icon="plus"
              look="primary"
              onPress={() => take([text]).then(({ found }) => found.length > 0 && typed.set(""))}
            />
            <FileButton onChoose={take} />
          </div>
          <Status {...(failure ? { text: failure, tone: "bad" } : { ...newsOf(all, intake), isBusy: isMarking })} />
        </div>
      </div>
      {sets.size > 1 && (
        <Select
          label={say.marking.set()}
          value={set}
          choices={[[ALL, say.marking.allSets()], ...sets]}
          onChange={(ids) => go(hashOf({ screen: "class", ids: ids ? [ids] : [] }))}
        />
      )}
      {table && <Results table={table} handIns={handIns} title={title} onRemove={() => lastIntake.set(undefined)} />}
    </Page>
  );
}

const nameOfSet = ({ title, ids }: HandIn): string => title ?? say.marking.untitled({ count: ids.length, id: ids[0] });

function newsOf(all: readonly HandIn[], intake: Intake | undefined): StatusProps {
  if (!intake) return { text: say.marking.kept({ count: all.length }) };
  const { found, added, damaged, unread } = intake;
  const faults = [
    ...damaged.map(({ name, line, damage }) =>
      (damage === "version" ? say.marking.later : say.marking.damaged)({ line, name: name || "?" }),
    ),
    ...unread.map((file) => say.marking.notText({ file })),
  ];
  const known = found.length > added ? [say.marking.known({ count: found.length - added })] : [];
  return {
    headline: found.length > 0 ? say.marking.added({ count: added }) : say.marking.noneFound(),
    text: [...known, ...faults].join("\n"),
    tone: faults.length > 0 || found.length === 0 ? "bad" : "good",
  };
}

interface ResultsProps {
  readonly table: ClassTable;
  readonly handIns: readonly HandIn[];
  readonly title: string | undefined;
  onRemove(): void;
}

function Results({ table, handIns, title, onRemove }: ResultsProps): ReactElement {
  const csv = (): Blob => new Blob([BYTE_ORDER_MARK + classCsv(table)], { type: "text/csv" });
  const remove = (removed: readonly HandIn[], name: string): void => {
    removeHandIns(removed, say.players.removed({ name }));
    onRemove();
  };
  const removePupil = (name: string): void =>
    remove(
      handIns.filter((handIn) => pupilKey(handIn.name) === pupilKey(name)),
      name,
    );
  return (
    <>
      <Section title={title ?? say.marking.results()}>
        <Marks table={table} onRemove={removePupil} />
        <p className="aside">{say.marking.caveat()}</p>
        <div className="row table-actions">
          <Button
            label={say.marking.csv()}
            icon="download"
            onPress={() => download(`${fileStem(title, "class")}.csv`, csv())}
          />
          <Button
            label={say.marking.clear()}
            icon="bin"
            isOnce
            onPress={() => remove(handIns, title ?? say.marking.handIns({ count: handIns.length }))}
          />
        </div>
      </Section>
      <Hardest table={table} />
    </>
  );
}
