import { InputError } from "@knight/core";
import { createModel, idOf, isPuzzle, kindOf, type Model, momentOf, reduce, SPEEDS } from "@knight/editor";
import { type ReactElement, useLayoutEffect, useMemo, useRef } from "react";
import { Board } from "../../board/board.js";
import { useModel } from "../../engine/use-model.js";
import { boardsOf } from "../../links/boards.js";
import { wholeNumber } from "../../links/values.js";
import { tell } from "../../platform/notices.js";
import { amend, currentPlace, go, hashOf, type Place } from "../../platform/place.js";
import { Button, LinkButton } from "../../ui/button.js";
import { type Choices, Segments, Select } from "../../ui/fields.js";
import { Section, Stage, Status } from "../../ui/stage.js";
import { Opener } from "../common/incoming.js";
import { newsOf } from "../common/news.js";
import { expectBoards, type Input, type Kind, type Report, readBoards, takeEach } from "../common/read-inputs.js";
import { viewOf } from "../common/view-of.js";
import { CallStack } from "./call-stack.js";
import { narrate } from "./narrate.js";
import { Python } from "./python.js";

/** Each has to take captures back. */
const EXAMPLES: Choices<string> = [
  ["pz1_20g1434pwtby34xd", "Solvable"],
  ["pz1_20g3m748jt8pm88x", "Unsolvable"],
];

const SPEED_CHOICES: Choices<string> = SPEEDS.map((speed, at) => [String(at), `${speed} a second`]);

/** Browsers limit how often a page may rewrite its address. */
const SETTLE_MS = 300;

const NO_PUZZLE = "The recursion needs a capture puzzle: a knight and some pawns.";

function open(id: string, step = 0): Model {
  const [board] = boardsOf([id]);
  if (kindOf(board) !== "capture" || !isPuzzle(board)) throw new InputError("invalid", NO_PUZZLE);
  const model = reduce(createModel({ mode: "watch", entries: [{ board }] }), { type: "toggle-recursion" });
  return reduce(model, { type: "seek", step });
}

export function RecursionScreen({ ids, query }: Place): ReactElement {
  const id = ids.at(0) ?? EXAMPLES[0][0];
  const asked = wholeNumber("step", query.step) ?? 0;
  const [model, dispatch] = useModel(id, () => open(id, asked));
  const { running, speed, step } = model.watch;
  // The address follows the film. Any other change to the address moves the film.
  const written = useRef(query);
  useLayoutEffect(() => {
    if (query !== written.current) dispatch({ type: "seek", step: asked });
  }, [query]);
  useLayoutEffect(() => {
    if (step === asked) return undefined;
    const timer = setTimeout(() => {
      amend({ step: step > 0 ? String(step) : "" }, "replace");
      written.current = currentPlace.get().query;
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [step, query]);

  const view = useMemo(() => ({ ...viewOf(model), notation: "tuple" as const, refused: undefined }), [model]);
  const moment = momentOf(model);
  const story = moment && narrate(model, moment);
  const [at, last] = [moment?.step ?? 0, moment?.lastStep ?? 0];
  const seek = (step: number): void => dispatch({ type: "seek", step });
  const show = (id: string): void => go(hashOf({ screen: "recursion", ids: [id] }));
  const openFirst = ([input, ...others]: readonly Input[], kind?: Kind): Promise<Report> =>
    takeEach([input], async () => {
      const { entries, notes } = expectBoards(await readBoards(input, kind));
      const [{ board }] = entries;
      if (kindOf(board) !== "capture" || !isPuzzle(board)) throw new InputError("invalid", NO_PUZZLE);
      show(idOf(board));
      return (entries.length + others.length > 1 ? ["Only the first board is shown.", ...notes] : notes).join(" ");
    });
  const report = ({ text, hasFailed }: Report): void => {
    if (hasFailed) dispatch({ type: "say", text, tone: "bad" });
    else if (text) tell({ text });
  };
  return (
    <Stage
      isCompact
      subject={id}
      title="Recursion"
      lead="Try each capture; if it fails, put the pawn back."
      board={<Board view={view} subject={id} />}
    >
      <div className="row">
        <Button label="First step" icon="first" look="bare" disabled={at === 0} onPress={() => seek(0)} />
        <Button
          label="Step back"
          icon="back"
          look="bare"
          disabled={at === 0}
          onPress={() => dispatch({ type: "step", by: -1 })}
        />
        <Button
          label={running ? "Pause" : "Run"}
          icon={running ? "pause" : "play"}
          look="primary"
          onPress={() => dispatch({ type: "toggle-running" })}
        />
        <Button
          label="Step on"
          icon="forward"
          look="bare"
          disabled={at === last}
          onPress={() => dispatch({ type: "step", by: 1 })}
        />
        <Button label="Last step" icon="last" look="bare" disabled={at === last} onPress={() => seek(last)} />
      </div>
      <Status {...(model.note || !story ? newsOf(model) : story)} isQuiet={running} />
      <Python lit={story?.lines ?? []} />
      <input
        type="range"
        aria-label="Step"
        max={last}
        value={at}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
      {moment && <CallStack model={model} moment={moment} />}
      <Section title="Board and speed">
        <Segments label="Example" value={id} choices={EXAMPLES} onChange={show} />
        <Select
          label="Steps"
          value={String(speed)}
          choices={SPEED_CHOICES}
          onChange={(chosen) => dispatch({ type: "change-speed", by: Number(chosen) - speed })}
        />
        <div className="row even">
          <Opener open={openFirst} onReport={report} />
          <LinkButton label="Edit" icon="make" to={hashOf({ screen: "make", ids: [id] })} />
        </div>
      </Section>
    </Stage>
  );
}
