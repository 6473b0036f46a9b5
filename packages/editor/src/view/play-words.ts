// What Play says of each kind of puzzle.
import { type Board, squareCount, squareName } from "@knight/core";
import { describePiece, type Game, inTurn, type KindName, kindOf, type Ruled } from "@knight/core/internal";
import { pawnCount } from "../model/drawing.js";
import type { Model } from "../model/model.js";
import { penOf } from "../model/pen.js";
import type { Findings } from "../questions/questions.js";
import * as say from "../say.js";
import { losingMove } from "./hint.js";
import { type Status, status, waiting } from "./tones.js";

type Words = Readonly<Record<Game["status"], (model: Model, game: Game, known: Findings) => Status>> & {
  /** In one line. */
  rule(board: Ruled<Board>): string;
};

function stuck(model: Model, known: Findings, isRoute: boolean, why: string): Status {
  const lost = losingMove(model, known);
  const blame = lost && say.status.lostIt({ isRoute, step: lost.step, square: squareName(lost.square, model.board) });
  return status(say.status.stuck(), inTurn(why, blame), "bad");
}

const solved = (text: string): Status => status(say.status.solved(), text, "good");

const CAPTURE: Words = {
  rule: () => say.status.captureRule(),
  playing: (_, { left }) => status(say.status.yourMove(), say.status.pawnsLeft({ count: left })),
  stuck: (model, { left }, known) => stuck(model, known, false, say.status.noCapture({ count: left })),
  solved: ({ board }) => solved(say.status.captured({ count: pawnCount(board) })),
};

const ROUTE: Words = {
  rule(board) {
    const end = board.end && squareName(board.end, board);
    const { routeRule, routeToEndRule, mazeRule, neverLand } = say.status;
    const task = end ? (pawnCount(board) > 0 ? routeToEndRule : mazeRule)({ end }) : routeRule();
    const by = board.guards && board.safe ? "both" : board.guards ? "guard" : board.safe && "pawn";
    return inTurn(task, by && neverLand({ by }));
  },
  playing({ board, play: { played } }, { left }, { verdict }) {
    const made = played.length > 0 && say.status.movesMade({ count: played.length });
    const aim = verdict?.status === "solved" && say.status.aim({ count: verdict.cells.length - 1 });
    return status(
      say.status.yourMove(),
      inTurn(pawnCount(board) > 0 && say.status.pawnsLeft({ count: left }), made, aim),
    );
  },
  stuck: (model, _, known) => stuck(model, known, true, say.status.noMove()),
  solved(model, { path }, known) {
    const { verdict } = known;
    const count = path.length - 1;
    if (!verdict) return waiting(say.status.checking(), known);
    if (verdict.status !== "solved") return solved(say.status.took({ count, verdict: "unknown" }));
    if (verdict.cells.length < path.length) {
      const lost = losingMove(model, known);
      const blame = lost && say.status.lostTime({ step: lost.step, square: squareName(lost.square, model.board) });
      const fewest = say.status.tookMore({ count, fewest: verdict.cells.length - 1 });
      return status(say.status.notShortest(), inTurn(fewest, blame));
    }
    return solved(say.status.took({ count, verdict: count <= (verdict.atLeast ?? Infinity) ? "fewest" : "best" }));
  },
};

const GRID: Words = {
  rule(board) {
    const { rules = {} } = board;
    const { step } = describePiece(rules, { lang: say.lang });
    return inTurn(say.grid.task({ last: squareCount(board) }), step, rules.closed && say.grid.closes());
  },
  playing(model, { left }) {
    const text = model.play.played.length > 0 ? say.grid.left({ count: left }) : say.grid.howTo();
    return status(say.grid.place({ number: penOf(model)?.number ?? 0 }), text);
  },
  stuck({ board }, _, { hint }) {
    const isNamed = hint?.status === "mistake" && "number" in hint;
    const blame = isNamed && say.grid.wrong({ number: hint.number, square: squareName(hint.square, board) });
    return status(say.status.stuck(), inTurn(say.grid.stuck(), blame), "bad");
  },
  solved: () => solved(say.grid.filled()),
};

const WORDS: Readonly<Record<KindName, Words>> = { capture: CAPTURE, route: ROUTE, grid: GRID };

export const wordsFor = (board: Board): Words => WORDS[kindOf(board)];
