// A puzzle of any kind, as a person plays it. Nothing here searches.
import { asAnyBoard, type Board, type BoardSpec, squareCount } from "../board/board.js";
import { isKnightMove } from "../board/moves.js";
import { expectSquare, type Square, sameSquare } from "../board/square.js";
import { type Naming, nameOf } from "../rules/problem.js";
import { moveWords } from "../words/language.js";
import { gridRulebook } from "./grid/play.js";
import { type Game, type KindName, kindOf, type MoveFault, type MoveOptions, type Rulebook } from "./kind.js";
import { capturesAfter, checkPlayed } from "./play.js";
import { type PuzzleProblem, posePuzzle } from "./pose.js";
import { poseRoute } from "./route/pose.js";
import { legalWalk, positionOf, type Walk } from "./route/position.js";
import { landings, type Turn } from "./turn.js";

const captureRulebook: Rulebook = {
  wantsFewest: false,
  after: (board, turns) => captureGame(posePuzzle(board), turns),
  faultOf(board, turn, { played = [], ...options }) {
    const problem = posePuzzle(board, options);
    return landingFault(problem, captureGame(problem, played), turn, (to) => {
      return { kind: "no-pawn", squares: [to], message: moveWords(problem).noPawn({ square: nameOf(problem, to) }) };
    });
  },
};

function captureGame(problem: PuzzleProblem, turns: readonly Turn[]): Game {
  const path = checkPlayed(problem, landings(turns));
  const left = squareCount(problem.board) - path.length;
  return withStatus({ path, moves: capturesAfter(problem.board, path), barred: [], left }, left === 0);
}

const routeRulebook: Rulebook = {
  wantsFewest: true,
  after(board, turns) {
    const played = landings(turns);
    return routeGame(legalWalk(poseRoute(board), played));
  },
  faultOf(board, turn, { played = [], ...options }) {
    const problem = poseRoute(board, options);
    const walk = legalWalk(problem, landings(played));
    const say = moveWords(problem);
    return landingFault(problem, routeGame(walk), turn, (to) => {
      const bar = walk.barOn(to);
      if (!bar) return { kind: "finished", squares: [to], message: say.finished() };
      const message = say.barred({ square: nameOf(problem, to), bar: bar.clause });
      return { kind: bar.kind, squares: [to, ...bar.by], message };
    });
  },
};

function routeGame(walk: Walk): Game {
  const { path, legal, barred, pawns, finished } = positionOf(walk);
  return withStatus({ path, moves: legal, barred, left: pawns.length }, finished);
}

function withStatus(game: Omit<Game, "knight" | "status">, isFinished: boolean): Game {
  const knight = game.path[game.path.length - 1];
  if (isFinished) return { ...game, knight, moves: [], status: "solved" };
  return { ...game, knight, status: game.moves.length > 0 ? "playing" : "stuck" };
}

/** `barred` says what is wrong with a knight's move that the game does not offer. */
function landingFault(naming: Naming, game: Game, turn: Turn, barred: (to: Square) => MoveFault): MoveFault | null {
  const to = expectSquare("square", turn, naming.board);
  const from = game.path[game.path.length - 1];
  if (game.moves.some((move) => sameSquare(move, to))) return null;
  if (isKnightMove(from, to)) return barred(to);
  const message = moveWords(naming).notAMove({ square: nameOf(naming, to), from: nameOf(naming, from) });
  return { kind: "not-a-move", squares: [to], message };
}

const RULEBOOKS: Readonly<Record<KindName, Rulebook>> = {
  capture: captureRulebook,
  route: routeRulebook,
  grid: gridRulebook,
};

export const rulebookOf = (board: Board): Rulebook => RULEBOOKS[kindOf(board)];

/** The game after legal turns. Throws InputError for an illegal one, or a board that is no puzzle. */
export const gameAfter = (board: Board, played: readonly Turn[]): Game => rulebookOf(board).after(board, played);

/** Why the turn cannot come next. Null if it can. */
export function checkMove(source: Board | BoardSpec, turn: Turn, options: MoveOptions = {}): MoveFault | null {
  const board = asAnyBoard(source);
  return rulebookOf(board).faultOf(board, turn, options);
}
