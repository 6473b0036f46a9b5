// What a sheet says of a grid to fill in. Its answer is written on its squares.
import { boardFromId, createBoard, generateEach, gradeGrid, InputError, validMoves } from "@knight/core";
import { boardToShow, describePiece, inTurn, pieceOf, sheetWords } from "@knight/core/internal";
import { captureSheet } from "./capture.js";
import type { SheetKind } from "./kind.js";

/** A longer leap would need a picture too fine to read. */
const MOST_REACH = 4;
const STEPS_WORKED = 2;

export const gridSheet: SheetKind = {
  solve: captureSheet.solve,
  task({ rules = {} }, spoken) {
    const say = sheetWords(spoken);
    const { name, step } = describePiece(rules, spoken);
    return [say.gridTask(), say.gridRule({ name, rule: step }), ...(rules.closed ? [say.closedRule()] : [])];
  },
  size({ rules = {} }, spoken) {
    const { name } = describePiece(rules, spoken);
    return rules.closed ? sheetWords(spoken).closedGrid({ name }) : name;
  },
  steps: () => 0,
  key: ({ board, path }) => ({ board: boardToShow(board), path, rules: { leaper: board.rules?.leaper } }),
  moves({ rules }, spoken) {
    const leaper = rules?.leaper ?? "knight";
    const reach = Math.min(Math.max(...pieceOf(leaper).leaps.flat()), MOST_REACH);
    const size = { rows: 2 * reach + 1, cols: 2 * reach + 1 };
    const grid = Array.from({ length: size.rows }, () => new Array<number>(size.cols).fill(0));
    grid[reach][reach] = 1;
    for (const [row, col] of validMoves([reach, reach], size, { leaper })) grid[row][col] = 2;
    const text = describePiece({ leaper }, spoken).step;
    return { figure: { board: createBoard(size), grid }, heading: sheetWords(spoken).gridMoveHeading(), text };
  },
  *samples({ rules: { leaper } = {} }) {
    try {
      for (const { id } of generateEach({ kind: "grid", size: "3x4", leaper, difficulty: "easy", count: 3 })) {
        yield boardFromId(id);
      }
    } catch (error) {
      // Few pieces can tour so small a board.
      if (!(error instanceof InputError)) throw error;
    }
  },
  example({ board }, _, { notation, lang }) {
    const graded = gradeGrid(board, { notation, lang });
    const steps = graded.status === "graded" ? graded.steps.slice(0, STEPS_WORKED) : [];
    return { figure: { board }, text: inTurn(...steps.map(({ message }) => message)) };
  },
};
