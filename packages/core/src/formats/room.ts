// What each format has no room for.

import { InputError } from "../base/errors.js";
import { hasSquare } from "../board/board.js";
import { gridOfPath } from "../board/grid.js";
import { featuresOf, type RouteParts } from "../board/route-parts.js";
import { CHESSBOARD, type Size, sameSize, sizeName, squareName } from "../board/square.js";
import type { Figure } from "../figure/figure.js";
import { RULE_NAMES } from "../rules/names.js";
import { refuseRules } from "../rules/refuse.js";
import { type Spoken, writingWords } from "../words/language.js";
import { inTurn, listOf } from "../words/phrases.js";
import { cannotWrite, type Objection } from "./cannot-write.js";
import { writePgn } from "./chess/write-pgn.js";

const NUMBERED = ["grid", "csv"];
const POSITIONS = ["fen", "lichess-url"];
const GAMES = ["pgn", "lichess"];
const CHESS_FORMATS = [...POSITIONS, ...GAMES];
const ROOMY = ["diagram", "json", "pgn"];

/** What a format would lose, and the formats that would not. JSON is always one of them. */
interface Loss {
  readonly what: Objection;
  readonly others: readonly string[];
  readonly advice?: Objection;
}

/** All that can be refused before there is an answer to write. */
export function expectFormatAllows(format: string, size: Size, rules: object): void {
  if (!CHESS_FORMATS.includes(format)) return;
  // A chess program would take any leaper for a knight, and any board for a flat one.
  refuseRules(rules, ["leaper", "wrap"], `The format ${format} holds only a knight on a flat board`);
  refuseRules(rules, ["longest", "uncrossed"], `The format ${format} holds no rules`);
  if (GAMES.includes(format) && (size.rows > CHESSBOARD.rows || size.cols > CHESSBOARD.cols)) {
    throw cannotWrite((say) => say.largeForPgn({ size: sizeName(size) }));
  }
  if (format === "lichess-url" && !sameSize(size, CHESSBOARD)) {
    throw cannotWrite((say) => say.notChessboard({ size: sizeName(size) }));
  }
}

/** A refusal advises only the formats that hold the whole of the figure's set. */
export function expectRoom(figure: Figure, format: string, set: readonly Figure[] = [figure]): void {
  const loss = lossIn(figure, format);
  if (!loss) return;
  const { what, others, advice } = loss;
  const roomy = others.filter((other) => set.every((each) => holds(other, each)));
  throw cannotWrite((say, spoken) => {
    const [own, ...names] = [format, ...roomy].map((each) => say.format({ format: each }));
    const complaint = say.cannotHold({ format: own, what: what(say, spoken), others: listOf(spoken, names, "or") });
    return inTurn(complaint, advice?.(say, spoken));
  });
}

function holds(format: string, figure: Figure): boolean {
  try {
    if (lossIn(figure, format)) return false;
    // The rest of what PGN refuses shows only in the writing.
    if (format === "pgn") writePgn(figure);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Throws where no other format is to be named. */
function lossIn(figure: Figure, format: string): Loss | undefined {
  const { board, path, grid, rules = {} } = figure;
  expectFormatAllows(format, board, rules);
  if (CHESS_FORMATS.includes(format)) refuseRules(rules, RULE_NAMES, `The format ${format} holds no rules`);
  if (grid && !path && format !== "json" && !NUMBERED.includes(format)) {
    return { what: (say) => say.clues(), others: [...NUMBERED, "json"] };
  }
  const lost = board.kind === "route" && lostOfRoute(figure, format);
  if (lost) return { what: lost, others: ROOMY };
  const beyond = beyondPosition(figure, format);
  if (beyond) return { what: beyond, others: ROOMY, advice: (say) => say.positionAlone() };
  if (!path && !grid && (format === "grid" || format === "moves")) {
    throw cannotWrite((say) => say.noPath({ isGrid: format === "grid" }));
  }
  if (!path || !NUMBERED.includes(format)) return undefined;
  const steps = gridOfPath(board, path);
  const twice = path.find(([row, col], index) => steps[row][col] !== index + 1);
  const bad = twice ?? path.find((square) => !hasSquare(board, square));
  if (!bad) return undefined;
  const facts = { isTwice: bad === twice, square: squareName(bad, board) };
  return { what: (say) => say.badStep(facts), others: ["moves", "json"] };
}

function lostOfRoute({ board, path }: Figure, format: string): Objection | false {
  const { end, safe } = board;
  const lost =
    (loss: "whole" | "twice" | "kings" | "rules", parts: RouteParts = {}): Objection =>
    (say, spoken) => {
      const features = featuresOf(parts, spoken);
      return say.route({ loss, features, hasFeatures: features !== "" });
    };
  if (["grid", "moves", "python"].includes(format)) return lost("whole", board);
  if (format === "csv") return path !== undefined && lost("twice");
  if (format === "lichess") return lost("kings");
  return POSITIONS.includes(format) && Boolean(end || safe) && lost("rules", { end, safe });
}

/** What a format that holds only a position would leave out, if anything. */
function beyondPosition({ board: { kind }, path, title, setTitle }: Figure, format: string): Objection | false {
  const parts = Object.entries({ kind, path, title, setTitle }).filter(([, value]) => value);
  if (!POSITIONS.includes(format) || parts.length === 0) return false;
  return (say, spoken) =>
    listOf(
      spoken,
      parts.map(([part]) => say.part({ part })),
    );
}

/** The figure, or for a format that holds no more, its position: a tour's is its shape, with the knight where it starts. */
export function withinPosition(figure: Figure, format: string, spoken: Spoken, onNote: (note: string) => void): Figure {
  const { board, path, grid, rules } = figure;
  const beyond = beyondPosition(figure, format);
  if (!beyond) return figure;
  // What would change the question is still refused.
  if (board.end || board.safe || (grid && !path)) return figure;
  const say = writingWords(spoken);
  onNote(say.leftOut({ format: say.format({ format }), what: beyond(say, spoken) }));
  return { board: { ...board, kind: undefined, knight: board.knight ?? path?.[0] ?? null }, rules };
}
