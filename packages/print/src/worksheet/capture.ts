// What a sheet says of a capture puzzle or, where there is no knight, of a shape to tour.
import {
  type Board,
  check,
  createBoard,
  grade,
  InputError,
  parseBoard,
  solve,
  squareCount,
  validMoves,
} from "@knight/core";
import { sheetWords, termWords } from "@knight/core/internal";
import type { SheetKind } from "./kind.js";

export const diagram = (rows: string, kind?: "route"): Board => parseBoard(rows.replaceAll(" ", "\n"), { kind });

const stepsOn = (board: Board): number => squareCount(board) - (board.knight ? 1 : 0);

export const captureSheet: SheetKind = {
  solve(board, given, options) {
    if (!given) return solve(board, options);
    const report = check(given, board);
    if (report.valid) return { status: "solved", path: [...given] };
    throw new InputError("conflict", `\`solution\` is wrong. ${report.problems[0].message}`, { field: "solution" });
  },
  task: (board, spoken) => [board.knight ? sheetWords(spoken).captureTask() : sheetWords(spoken).tourTask()],
  size: (board, spoken) => termWords(spoken)[board.knight ? "pawns" : "squares"]({ count: stepsOn(board) }),
  steps: ({ board }) => stepsOn(board),
  key: ({ board, path }) => ({ board, path }),
  moves(_, spoken) {
    const say = sheetWords(spoken);
    const knight = [2, 2] as const;
    const board = createBoard({ rows: 5, cols: 5, knight, pawns: [] });
    const figure = { board, arrows: validMoves(knight, board).map((to) => [knight, to] as const) };
    return { figure, heading: say.moveHeading(), text: say.move() };
  },
  samples: ({ knight }) =>
    (knight
      ? ["p---- ---p- -p--- --p-- k----", "p---- --pp- -p--- --p-- k----", "p---p --pp- -p--- --p-- k----"]
      : ["3x4", "4x5", "3x7"]
    ).map((rows) => diagram(rows)),
  example({ board, path }, answer, { notation, lang }) {
    const say = sheetWords({ lang });
    const graded = board.knight && grade(board, { notation, lang });
    const why =
      graded?.status === "graded" ? say.captureExample({ reasoning: graded.steps[0].message }) : say.tourExample();
    return { figure: { board, path }, text: `${why}\n${say.write()}  ${answer}` };
  },
};
