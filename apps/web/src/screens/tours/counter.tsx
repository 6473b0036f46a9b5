import type { Board, Progress, Rules } from "@knight/core";
import { type ReactElement, useState } from "react";
import { useStore } from "../../platform/store.js";
import { Button, LinkButton } from "../../ui/button.js";
import { Switch } from "../../ui/fields.js";
import { Section } from "../../ui/stage.js";
import { counting, startCounting, stopCounting } from "./counting.js";

/** Before this, the pace says little about the time left. */
const LEAST_TELLING_FRACTION = 0.01;

function timeText(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}

function progressText({ elapsedMs, fraction }: Progress): string {
  const spent = `Counting for ${timeText(elapsedMs)}`;
  if (!fraction || fraction < LEAST_TELLING_FRACTION) return `${spent}.`;
  return `${spent}: ${Math.floor(100 * fraction)}% done, and about ${timeText((elapsedMs * (1 - fraction)) / fraction)} left.`;
}

interface CounterProps {
  /** The same for the same board and rules. */
  readonly name: string;
  readonly board: Board;
  readonly rules: Rules;
}

/** A count goes on until it ends or is stopped. Until then no other can start. */
export function Counter({ name, board, rules }: CounterProps): ReactElement {
  const count = useStore(counting);
  const [wantsDistinct, setDistinct] = useState(!!count?.distinct);
  const distinct = wantsDistinct && !board.clues;
  const start = (): void => startCounting(name, { board, rules: distinct ? { ...rules, distinct } : rules });
  const running = count?.result === undefined ? count : null;
  return (
    <Section title="How many are there?">
      {!board.clues && <Switch label="Count turns and reflections as one" value={distinct} onChange={setDistinct} />}
      <div className="row even">
        <Button
          label={running ? "Stop" : "Count"}
          icon={running ? "stop" : "list"}
          isOnce
          onPress={running ? stopCounting : start}
        />
        {running && running.name !== name && <LinkButton label="Show that count" to={running.hash} />}
      </div>
      {running && <progress aria-label="Counting" value={running.progress?.fraction} />}
      {running && running.name !== name && (
        <p className="aside">The count that is running is of other tours than these.</p>
      )}
      {running && <p className="aside">{running.progress ? progressText(running.progress) : "Counting."}</p>}
      <p aria-live="polite">{count?.name === name && count.result}</p>
    </Section>
  );
}
