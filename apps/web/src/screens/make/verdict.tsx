import type { Fix } from "@knight/core";
import { grouped } from "@knight/core/internal";
import { agendaOf, countText, kindOf, type Model, pawnCount } from "@knight/editor";
import type { ReactElement } from "react";
import type { Dispatch } from "../../engine/session.js";
import * as say from "../../say.js";
import { Button } from "../../ui/button.js";
import { levelName } from "../../ui/choices.js";
import { Section } from "../../ui/stage.js";

const MOST_FIXES_LISTED = 4;

interface Props {
  readonly model: Model;
  readonly dispatch: Dispatch;
}

/** The figures that follow each edit. */
export function Facts({ model, dispatch }: Props): ReactElement {
  const { board, countsAll } = model;
  const { known } = agendaOf(model);
  const { verdict, difficulty, count, fullCount } = known;
  const pawns = pawnCount(board);
  const solved = verdict?.status === "solved" ? verdict : null;
  const solutions = solved && pawns > 0 ? countText(known) : verdict?.status === "unsolvable" && "0";
  const graded = { [say.make.solutions()]: solutions, [say.app.level()]: difficulty && levelName(difficulty) };
  const facts = {
    capture: { [say.make.pawns()]: grouped(pawns), ...graded },
    route: { [say.make.pawns()]: grouped(pawns), [say.make.moves()]: solved && grouped(solved.cells.length - 1) },
    grid: { [say.make.clues()]: board.clues?.flat().filter(Boolean).length, ...graded },
  }[kindOf(board)];
  return (
    <>
      <dl className="facts">
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value || "–"}</dd>
          </div>
        ))}
      </dl>
      {count && count.status !== "counted" && !fullCount && (
        <Button
          label={countsAll ? say.make.stopCounting() : say.make.countAll()}
          onPress={() => dispatch({ type: "toggle-count-all" })}
        />
      )}
      {fullCount?.status === "unknown" && <p className="aside">{say.status.gaveUp(fullCount)}</p>}
    </>
  );
}

/** Single changes that make the board solvable. The board marks them all. */
export function Fixes({ model, dispatch }: Props): ReactElement | null {
  const { fixes } = agendaOf(model).known;
  if (!fixes) return null;
  const { list, complete, bestRun } = fixes;
  // The pawn tool takes away a pawn that is there.
  const apply = ({ change, square }: Fix): void =>
    dispatch({ type: "paint", tool: change === "move-knight" ? "knight" : "pawn", square });
  const others = list.length > MOST_FIXES_LISTED ? say.make.allFixes({ count: list.length }) : "";
  const none = complete ? say.make.noFix() : say.make.noFixInTime();
  return (
    <Section title={say.make.fixes()}>
      {list.length > 0 && (
        <ul className="findings">
          {list.slice(0, MOST_FIXES_LISTED).map((fix) => (
            <li key={fix.message}>
              <Button label={fix.message} onPress={() => apply(fix)} />
            </li>
          ))}
        </ul>
      )}
      <p className="aside">
        {list.length === 0 ? none : others} {bestRun}
      </p>
    </Section>
  );
}
