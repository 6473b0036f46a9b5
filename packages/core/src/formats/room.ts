// What each format has no room for.

import { hasSquare } from "../board/board.js";
import { gridOfPath } from "../board/grid.js";
import { featuresOf, type RouteParts } from "../board/route-parts.js";
import { squareName } from "../board/square.js";
import type { Figure } from "../figure/figure.js";
import { RULE_NAMES } from "../rules/names.js";
import { refuseRules } from "../rules/refuse.js";
import { type Spoken, writingWords } from "../words/language.js";
import { inTurn, listOf } from "../words/phrases.js";
import { cannotWrite, type Objection } from "./cannot-write.js";
import { CHESS_FORMATS, expectFormatAllows } from "./chess/write-fen.js";

const NUMBERED = ["grid", "csv"];
const POSITIONS = ["fen", "lichess-url"];
const ROOMY = ["diagram", "json", "pgn"];

export function expectRoom(figure: Figure, format: string): void {
  const { board, path, grid, rules = {} } = figure;
  const refuse = (what: Objection, others: readonly string[], advice?: Objection): never => {
    throw cannotWrite((say, spoken) => {
      const [own, ...names] = [format, ...others].map((each) => say.format({ format: each }));
      const complaint = say.cannotHold({ format: own, what: what(say, spoken), others: listOf(spoken, names, "or") });
      return inTurn(complaint, advice?.(say, spoken));
    });
  };
  expectFormatAllows(format, rules);
  if (CHESS_FORMATS.includes(format)) refuseRules(rules, RULE_NAMES, `The format ${format} holds no rules`);
  if (grid && !path && format !== "json" && !NUMBERED.includes(format)) {
    refuse((say) => say.clues(), [...NUMBERED, "json"]);
  }
  const lost = board.kind === "route" && lostOfRoute(figure, format);
  if (lost) refuse(lost, ROOMY);
  const beyond = beyondPosition(figure, format);
  if (beyond) refuse(beyond, ROOMY, (say) => say.positionAlone());
  if (!path && !grid && (format === "grid" || format === "moves")) {
    throw cannotWrite((say) => say.noPath({ isGrid: format === "grid" }));
  }
  if (!path || !NUMBERED.includes(format)) return;
  const steps = gridOfPath(board, path);
  const twice = path.find(([row, col], index) => steps[row][col] !== index + 1);
  const bad = twice ?? path.find((square) => !hasSquare(board, square));
  if (bad) refuse((say) => say.badStep({ isTwice: bad === twice, square: squareName(bad, board) }), ["moves"]);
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
