import * as say from "../../say.js";
import { inOwnWords } from "../../ui/option-words.js";

/** A complaint that names options and a link's parameters, with the names of Print's fields in their place. */
export function inPrintsWords(message: string): string {
  const { app, make, print } = say;
  return inOwnWords(message, {
    kind: app.kind(),
    level: app.level(),
    difficulty: app.level(),
    count: print.puzzles(),
    pawns: make.pawns(),
    size: print.board(),
    tough: print.tough(),
    blocked: print.blockers(),
    guards: print.guards(),
    safe: make.pawnsAttack(),
    instructions: print.instructions(),
    paper: print.paper(),
    perPage: print.perPage(),
    key: print.key(),
    notation: print.notation(),
    link: print.qrCode(),
    font: print.font(),
    seed: null,
    moves: null,
  });
}
