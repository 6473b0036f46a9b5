import { darkCount } from "../board/dark-count.js";
import { isDark } from "../board/square.js";
import { type Premise, type Unsolvable, unsolvable } from "../board/verdict.js";
import { squareImbalance } from "../paths/balance.js";
import { nameOf, type Problem } from "../rules/problem.js";
import { reasonWords, termWords } from "../words/language.js";
import { capitalised } from "../words/phrases.js";

/** What the numbers of light and dark squares rule out, for a piece that changes colour at every move. */
export function colourReason(problem: Problem): Unsolvable | null {
  const imbalance = squareImbalance(problem);
  if (!imbalance) return null;
  const { board, movement, squares, start, end } = problem;
  const dark = darkCount(board);
  const light = squares - dark;
  const misfit = imbalance === "start" ? start : imbalance === "end" ? end : null;
  const facts: Premise[] = [
    { kind: "light", squares: [], count: light },
    { kind: "dark", squares: [], count: dark },
  ];

  const say = reasonWords(problem);
  let consequence = say.runsOut({ isDark: dark <= light });
  if (imbalance === "closed") consequence = say.cannotClose();
  else if (imbalance === "ends" && start && end) {
    consequence = say.endsAlike({
      start: nameOf(problem, start),
      end: nameOf(problem, end),
      isDark: isDark(end, board),
    });
    facts.push({ kind: "wrong-colour", squares: [start, end] });
  } else if (misfit) {
    const square = nameOf(problem, misfit);
    consequence = say.wrongColour({ isStart: imbalance === "start", isDark: dark <= light, square });
    facts.push({ kind: "wrong-colour", squares: [misfit] });
  }
  const aPiece = capitalised(termWords(problem).aPiece({ piece: movement.piece.name }));
  const message = say.colours({ aPiece, light, dark, isPuzzle: board.knight !== null, consequence });
  return unsolvable("colours", message, [], facts);
}
