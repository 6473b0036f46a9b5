import * as say from "../../say.js";
import { inOwnWords } from "../../ui/option-words.js";

/** A complaint that names options and a link's parameters, with the names of Print's fields in their place. */
export function inPrintsWords(message: string): string {
  return inOwnWords(message, {
    kind: say.app.kind(),
    level: say.app.level(),
    difficulty: say.app.level(),
    count: say.print.puzzles(),
    pawns: say.make.pawns(),
    size: say.print.board(),
    tough: say.print.tough(),
    leaper: say.app.piece(),
    closed: say.print.closed(),
    blocked: say.print.blockers(),
    guards: say.print.guards(),
    safe: say.make.pawnsAttack(),
    instructions: say.print.instructions(),
    paper: say.print.paper(),
    perPage: say.print.perPage(),
    key: say.print.key(),
    notation: say.print.notation(),
    link: say.print.qrCode(),
    font: say.print.font(),
    seed: null,
    moves: null,
  });
}
