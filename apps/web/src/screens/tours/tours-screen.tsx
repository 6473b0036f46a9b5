import { createBoard, parseSize, type Board as Shape } from "@knight/core";
import { BEST_RULES, refuseRules } from "@knight/core/internal";
import { expectEditable } from "@knight/editor";
import { type ReactElement, useLayoutEffect, useMemo } from "react";
import { ask } from "../../engine/ask.js";
import { useStable } from "../../engine/use-stable.js";
import { boardsOf } from "../../links/boards.js";
import { linkedRules } from "../../links/rules.js";
import { attempt, oneOf } from "../../links/values.js";
import { messageOf } from "../../platform/failure.js";
import { notify } from "../../platform/notices.js";
import { go, hashOf, type Place } from "../../platform/place.js";
import { asTexts } from "../../platform/shapes.js";
import { tab } from "../../platform/storage.js";
import { type Choices, Segments } from "../../ui/fields.js";
import { Stage, Status } from "../../ui/stage.js";
import { useKeptFocus } from "../../ui/use-kept-focus.js";
import { useIncoming } from "../common/incoming.js";
import { pasteGrid } from "../common/pasted-grid.js";
import type { Input } from "../common/read-inputs.js";
import { ByHand } from "./by-hand.js";
import { Finder } from "./finder.js";
import { GridChecker } from "./grid-checker.js";
import { KindField, RuleFields } from "./rule-fields.js";
import { RulesInForce } from "./rules-in-force.js";

const ACTIVITIES: Choices<string> = [
  ["", "Find one"],
  ["hand", "Try by hand"],
  ["grid", "Check a grid"],
];

/** A link's id gives the shape that its pieces cover. */
function boardOf(id: string | undefined, size = "8x8"): Shape {
  if (id === undefined) {
    const asked = parseSize(size);
    expectEditable(asked);
    return createBoard(asked);
  }
  const [{ rows, cols, mask }] = boardsOf([id]);
  return { rows, cols, mask, knight: null };
}

export function ToursScreen({ ids, query }: Place): ReactElement {
  useKeptFocus();
  const activity = oneOf("do", query.do, ["hand", "grid"]);
  const id = ids.at(0);
  const board = useMemo(() => attempt(() => boardOf(id, query.size)), [id, query.size]);
  const rules = useStable(
    attempt(() => {
      if (activity === "hand") refuseRules(query, BEST_RULES, "A tour by hand may be any tour");
      return board.value && linkedRules(query, board.value);
    }),
  );
  // The activities share the board. Each keeps its own rules, so that none is judged by another's.
  useLayoutEffect(() => tab.save(`rules:${activity ?? ""}`, query), [activity, query]);
  const turnTo = (to: string): void =>
    go(hashOf({ screen: "tours", ids, query: { ...tab.load(`rules:${to}`, asTexts), do: to, size: query.size } }));
  const take = ([input]: readonly Input[]): Promise<void> =>
    ask("readText", input).output.then(
      (text) => {
        pasteGrid(text);
        if (activity !== "grid") turnTo("grid");
      },
      (error) => notify({ text: messageOf(error) }),
    );
  useIncoming(take);
  const head = <Segments label="What to do" value={activity ?? ""} choices={ACTIVITIES} onChange={turnTo} />;
  const stage = { title: "Knight's tours", head };
  if (activity === "grid") return <GridChecker stage={stage} query={query} take={take} />;

  const fields = <RuleFields query={query} isShape={id !== undefined} />;
  if (!board.value || !rules.value) {
    return (
      <Stage {...stage} lead="Visit every square once." board={null}>
        <Status headline="That cannot be asked" text={board.failure ?? rules.failure} tone="bad" />
        <RulesInForce query={query} />
        <KindField query={query} />
        <RuleFields query={query} isShape={id !== undefined} isOpen />
      </Stage>
    );
  }
  const problem = { stage, fields, board: board.value, rules: rules.value, query };
  return activity === "hand" ? <ByHand {...problem} /> : <Finder {...problem} />;
}
