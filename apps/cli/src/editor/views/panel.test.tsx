import { stripVTControlCharacters } from "node:util";
import { render } from "ink-testing-library";
import { expect, test } from "vitest";
import { FOUR_PAWNS } from "../../../test/boards.js";
import { EMPTY, ESC, editorOn, knownOf, settled, TWO_DEAD_ENDS, type } from "../../../test/editor.js";
import { Panel } from "./panel.js";

function wordsOf(state) {
  const { lastFrame, unmount } = render(<Panel state={state} known={knownOf(state)} />);
  const words = stripVTControlCharacters(lastFrame()).replace(/\s+/g, " ");
  unmount();
  return words;
}

test.for([
  ["how to begin", EMPTY, "", /n places the knight space adds a pawn/],
  ["a solution", FOUR_PAWNS, "", /Solvable Solutions 1 Difficulty \w+ Path a1 c2 d4 b3 a5/],
  ["a shape's tour", "3x4", "", /^No knight The squares are a shape, and it has a tour\. Solutions 8/],
  ["a shape with no tour", "4x4", "", /^No knight The squares are a shape, and it has no tour\. \w+/],
  ["a capped count", "5x6", "", /at least 1,000 # counts them all/],
  ["a reason", TWO_DEAD_ENDS, "", /Unsolvable .*\. .*shows what would fix it/],
  ["fixes", TWO_DEAD_ENDS, "i", /- remove b4 e3/],
  ["moves", FOUR_PAWNS, "v", /Moves from a1 b3 c2/],
  ["the legal captures", FOUR_PAWNS, "p", /4 pawns left.* 1:b3 2:c2/],
  ["a win", FOUR_PAWNS, "p2111", /Solved You captured all 4 pawns/],
  ["a loss", FOUR_PAWNS, "p11", /Stuck No capture, and 2 pawns left/],
  ["a hint", FOUR_PAWNS, "piii", /Hint 3 of 3 Take c2/],
  ["the call stack", FOUR_PAWNS, "wrllll", /solve\(a1\) ›b3 c2 solve\(b3\) ✗a5 ›d4 solve\(d4\) c2/],
  ["why there is no recursion to watch", "3x4", "wr", /starts from a knight/],
  ["a tour's kind", "6x6", "tc2", /A valid closed tour.*Halves 1-18 19-36/],
  ["why there is no tour", "5x5", "tc2", /No such tour .*\./],
  ["a tour by hand", "5x5", "tb jjl ", /23 squares left\. It can still be finished/],
  ["a count of tours", "5x5", "t#", /1,728/],
  ["a set's progress", "k--\n--p\n---\n\n-k-\n---\np--", "p1", /^1 of 2 .* solved 1 of 2\. n goes to the next/],
  ["a title without its level", "Title: One (easy)\nk--\n--p\n\nTitle: Two\nk--\n-p-", "p", /^1 of 2: One (?!.*easy)/],
  ["a route's aim", FOUR_PAWNS, "R2p", /Aim for 4\..* in the fewest moves/],
  ["a question", EMPTY, " q", /Save your changes\?.*› y Yes, save.*n No, discard/],
])("shows %s", async ([, board, keys, words]) => {
  expect(wordsOf(await settled(type(editorOn(board), keys)))).toMatch(words);
});

test("shows no verdict while the new one is worked out", async () => {
  expect(wordsOf(type(await settled(editorOn(FOUR_PAWNS)), "l ")).trim()).toBe("Solving...");
});

test("giving up is not shown as unsolvable", () => {
  const known = { verdict: { status: "unknown", limit: "memory" } };
  expect(render(<Panel state={editorOn(FOUR_PAWNS)} known={known} />).lastFrame()).toContain("Unknown");
});

test("Tours names the rules that no key sets", () => {
  const state = type(editorOn(), `${ESC}[200~Rules (v1): leaper wazir\n1 2 3\n6 5 4\n7 8 9${ESC}[201~t`);
  expect(wordsOf(state)).toMatch(/Rules: leaper wazir/);
});
