// What a sheet says of a route puzzle.
import {
  type Board,
  checkRoute,
  createBoard,
  InputError,
  type RouteOptions,
  route,
  type Square,
  squareCount,
  type Verdict,
} from "@knight/core";
import { type Spoken, sheetWords, termWords } from "@knight/core/internal";
import { captureSheet, diagram } from "./capture.js";
import type { SheetKind } from "./kind.js";

const isMaze = (board: Board): boolean => squareCount(board) === 1;

function routeTask(board: Board, spoken: Spoken): string[] {
  const { blocked, guards, end, safe } = board;
  const say = sheetWords(spoken);
  const sentences = [
    isMaze(board) ? say.mazeTask() : say.routeTask(),
    end && !isMaze(board) && say.flagRule(),
    blocked && say.wallRule(),
    guards && say.guardRule(),
    guards && blocked && say.shelterRule(),
    safe && say.safeRule(),
  ];
  return sentences.filter((sentence) => typeof sentence === "string");
}

/** The route for the key. Its length is the pupil's aim, so only one that is proved shortest will do. */
function keyRoute(board: Board, given: readonly Square[] | null | undefined, options: RouteOptions): Verdict {
  const startedAt = Date.now();
  const best = route(board, options);
  if (best.status === "solved" && !best.optimal) {
    return { status: "unknown", limit: Date.now() - startedAt >= (options.timeoutMs ?? Infinity) ? "time" : "memory" };
  }
  if (!given || best.status === "unknown") return best;
  const report = checkRoute(board, given, options);
  if (report.status === "unknown") return report;
  if (report.extra === 0) return { status: "solved", path: report.path };
  throw new InputError("conflict", `\`solution\` is not a shortest route. ${report.message}`, { field: "solution" });
}

const MAZE_ENDS: readonly Square[] = [
  [1, 4],
  [0, 3],
  [0, 1],
];

export const routeSheet: SheetKind = {
  solve: keyRoute,
  task: routeTask,
  size: (board, spoken) => sheetWords(spoken).routeKind({ isSafe: Boolean(board.safe), isMaze: isMaze(board) }),
  aim: ({ path }, spoken) => termWords(spoken).moves({ count: path.length - 1 }),
  steps: (solved) => (solved.path.length > 0 ? solved.path.length - 1 : captureSheet.steps(solved)),
  key: captureSheet.key,
  keyNotes: ({ guards }, spoken) => [
    sheetWords(spoken).keyDiscs(),
    ...(guards ? [sheetWords(spoken).keyGuards()] : []),
  ],
  moves: captureSheet.moves,
  samples: (board) =>
    isMaze(board)
      ? MAZE_ENDS.map((end) => createBoard({ rows: 5, cols: 5, knight: [4, 0], blocked: [[3, 3]], end }))
      : ["----- ----p -p--- ---#- k----", "---p- ----- -p--- ---#- k----"].map((rows) => diagram(rows, "route")),
  example({ board, path }, answer, spoken) {
    const say = sheetWords(spoken);
    const why = isMaze(board) ? say.mazeExample() : say.routeExample();
    return { figure: { board, path }, text: `${why}\n${say.write()}  ${answer}` };
  },
};
