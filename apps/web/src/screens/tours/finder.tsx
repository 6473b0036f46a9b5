import { squareName } from "@knight/core";
import { isMove, poseMovement, seeksBest, squareOf } from "@knight/core/internal";
import { agendaOf, type Model, subjectOf } from "@knight/editor";
import { type ReactElement, useMemo } from "react";
import { Board } from "../../board/board.js";
import type { View } from "../../board/view.js";
import { isOn, randomSeed, wholeNumber } from "../../links/values.js";
import { amend } from "../../platform/place.js";
import { asFlag } from "../../platform/shapes.js";
import { useStored } from "../../players/use-stored.js";
import { Button } from "../../ui/button.js";
import { DialogButton } from "../../ui/dialog.js";
import { Switch } from "../../ui/fields.js";
import { Stage, Status } from "../../ui/stage.js";
import { newsOf } from "../common/news.js";
import { QuerySwitch } from "../common/query-fields.js";
import { Share } from "../common/share.js";
import { viewOf } from "../common/view-of.js";
import { Counter } from "./counter.js";
import { DownloadTour } from "./download-tour.js";
import { keyOf, modelOf, type ProblemProps, pieceName } from "./problem.js";
import { GoalField, KindField } from "./rule-fields.js";
import { RulesInForce } from "./rules-in-force.js";
import { useSearch } from "./use-search.js";

/** Past this, a tour shows the blocks that it is built from. */
const MOST_UNTILED_SQUARES = 144;

function tourView(model: Model): Required<Pick<View, "tour">> & View {
  const { board, tour } = model;
  const view = viewOf(model);
  const { path } = view.scene;
  const ends = [path[path.length - 1], path[0]].map((cell) => squareOf(cell, board));
  // A best path is measured with no closing move unless it must close, and changes in place as it improves.
  const isBest = seeksBest(tour.rules);
  const mayClose =
    !(isBest || tour.rules.uncrossed) || Boolean(tour.rules.closed || (tour.rules.symmetry && !tour.rules.open));
  const isClosed = mayClose && path.length > 2 && isMove(poseMovement(board, tour.rules), board, ends[0], ends[1]);
  const { wrap } = tour.rules;
  return { ...view, tour: { wrap, length: path.length, isClosed, unfolds: !isBest } };
}

/** The engine finds a tour, and the board draws it move by move. */
export function Finder({ stage, fields, board, rules, query }: ProblemProps): ReactElement {
  const seed = wholeNumber("seed", query.seed);
  const asked = isOn("scramble", query.scramble) ? { ...rules, scramble: true } : rules;
  const { model, stop, goOn } = useSearch(`${keyOf(board, asked)} ${seed}`, () => modelOf(board, asked, { seed }));
  const [showsNumbers, showNumbers] = useStored("shows-numbers", asFlag, false);
  const found = useMemo(() => tourView(model), [model]);
  const view = useMemo(
    () => ({ ...found, tour: { ...found.tour, hidesNumbers: !showsNumbers } }),
    [found, showsNumbers],
  );
  // A download finds the tour for itself, unless it is a best one, so it need not wait for the screen's.
  const { tour, failure } = agendaOf(model).known;
  const mayExist = !failure && (tour ? tour.status === "solved" : !seeksBest(rules));
  return (
    <Stage
      {...stage}
      lead={`${rules.longest ? "Make the most moves. Tap a square" : "Visit every square once. Tap one"} to start there.`}
      board={<Board view={view} onPick={(square) => amend({ start: squareName(square, board) })} />}
    >
      <KindField query={query} />
      <GoalField query={query} />
      <Status
        {...newsOf(model)}
        {...(stop && { headline: "Improving…", tone: "plain", isQuiet: true })}
        tag={pieceName(rules)}
      />
      {goOn && <Button label="Go on" icon="play" isOnce onPress={goOn} />}
      <RulesInForce query={query} />
      <div className="row">
        {stop ? (
          <Button label="Stop here" icon="stop" look="primary" isOnce onPress={stop} />
        ) : (
          <Button
            label="Another"
            icon="shuffle"
            look="primary"
            isOnce={seeksBest(rules)}
            onPress={() => amend({ seed: randomSeed() })}
          />
        )}
        <DownloadTour subject={mayExist ? subjectOf(model) : undefined} rules={rules} showsNumbers={showsNumbers} />
        <DialogButton label="Share" icon="share" look="bare">
          {() => (
            <>
              <Share hash={location.hash} />
              {(stop || goOn) && (
                <p className="aside">The link holds the question, not this tour. To share the tour, download it.</p>
              )}
            </>
          )}
        </DialogButton>
      </div>
      <Switch label="Number the squares" value={showsNumbers} onChange={showNumbers} />
      {(query.scramble || (!seeksBest(rules) && board.rows * board.cols > MOST_UNTILED_SQUARES)) && (
        <QuerySwitch name="scramble" label="Scramble, so that no blocks repeat" />
      )}
      {fields}
      <Counter name={keyOf(board, rules)} board={board} rules={rules} />
    </Stage>
  );
}
