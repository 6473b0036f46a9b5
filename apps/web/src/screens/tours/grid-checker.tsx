import { createBoard } from "@knight/core";
import { ALL_RULES, pieceOf } from "@knight/core/internal";
import { type ReactElement, useMemo } from "react";
import { Board } from "../../board/board.js";
import { useStable } from "../../engine/use-stable.js";
import { useTask } from "../../engine/use-task.js";
import { without } from "../../links/rules.js";
import { amend, hashOf } from "../../platform/place.js";
import { asText } from "../../platform/shapes.js";
import { useStored } from "../../players/use-stored.js";
import { Button, LinkButton } from "../../ui/button.js";
import { Segments, TextArea } from "../../ui/fields.js";
import { inOwnWords } from "../../ui/option-words.js";
import { Stage, Status } from "../../ui/stage.js";
import type { Judgement } from "../../worker/grids.js";
import { FileButton } from "../common/incoming.js";
import { PASTED_GRID } from "../common/pasted-grid.js";
import type { Input } from "../common/read-inputs.js";
import { Counter } from "./counter.js";
import { DownloadTour } from "./download-tour.js";
import { figureView } from "./figure-view.js";
import { EXAMPLES, GRID_KINDS } from "./grid-kinds.js";
import { type ProblemProps, pieceName } from "./problem.js";
import { KindField, MoreRules } from "./rule-fields.js";
import { RulesInForce } from "./rules-in-force.js";

const NOTHING_YET: Judgement = {
  headline: "Paste a tour",
  text: "A numbered grid or a list of moves. Write a dot for a blank, and # for a hole.",
  tone: "plain",
  details: [],
  figure: { board: createBoard() },
  rules: {},
};

interface CheckerProps extends Pick<ProblemProps, "stage" | "query"> {
  readonly take: (inputs: readonly Input[]) => void;
}

export function GridChecker({ stage, query, take }: CheckerProps): ReactElement {
  const [text, write] = useStored(PASTED_GRID, asText, "");
  const leaper = query.leaper ?? "";
  // An example keeps no rule but its piece's.
  const showExample = (): void => {
    const kind = EXAMPLES[leaper] ? leaper : "";
    amend({ ...without(ALL_RULES), leaper: kind });
    write(EXAMPLES[kind || "knight"] ?? "");
  };

  const order = useStable(text.trim() ? { text, query } : null);
  const { output, failure } = useTask("judgeGrid", order);
  const judgement = output ?? NOTHING_YET;
  const view = useMemo(() => figureView(judgement), [judgement]);
  const { details, figure, rules, toCount, id } = judgement;
  // The text may name a piece of its own, which only a piece in the link replaces.
  const piece = leaper || pieceOf(rules.leaper ?? "knight").name;
  return (
    <Stage {...stage} lead="A whole tour is checked; blanks are filled in." board={<Board view={view} />}>
      {failure ? (
        <Status headline="That cannot be read" text={inOwnWords(failure, { size: null })} tone="bad" />
      ) : (
        <Status
          {...(order && !output ? { headline: "Working…", isBusy: true } : judgement)}
          tag={output && pieceName(rules)}
        />
      )}
      <RulesInForce query={query} />
      <Segments label="Kind of grid" value={piece} choices={GRID_KINDS} onChange={(leaper) => amend({ leaper })} />
      <TextArea label="The grid, or the moves" value={text} onChange={write} />
      <div className="row">
        <FileButton onChoose={take} />
        {order ? (
          <DownloadTour subject={output && figure} rules={rules} showsNumbers />
        ) : (
          <Button label="Try an example" onPress={showExample} />
        )}
      </div>
      {id && <LinkButton label="Open in Make" icon="make" to={hashOf({ screen: "make", ids: [id] })} />}
      {details.length > 0 && (
        <ul className="findings">
          {details.map((detail) => (
            <li key={detail}>{inOwnWords(detail, { size: null })}</li>
          ))}
        </ul>
      )}
      <KindField query={query} />
      <MoreRules query={query} />
      {toCount && <Counter name={JSON.stringify([text, rules])} board={toCount} rules={rules} />}
    </Stage>
  );
}
