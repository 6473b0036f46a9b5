import { expect, test } from "vitest";
import { pathOfGrid } from "../../test/boards.js";
import { knight } from "../../test/knight.js";

test("it fills in the blanks, and says whether that is the only way", async () => {
  const input = "1 . . .\n. . . .\n. . . 12\n";
  const { stdout } = await knight("complete - --json", { input });
  expect(JSON.parse(stdout)).toEqual({
    status: "solved",
    path: pathOfGrid("1 4 7 10\n8 11 2 5\n3 6 9 12"),
    unique: true,
  });
  expect((await knight("complete -", { input })).stdout).toMatch(/^This is the only completion/);
  expect((await knight("complete -", { input: input.replace("12", ".") })).stdout).toMatch(/there are others/);
});

test("clues that no tour fits exit 1", async () => {
  expect((await knight("complete -", { input: "1 2 . .\n. . . .\n. . . .\n" })).status).toBe(1);
});

test.each([
  ["a Hidato with a hole", "king", "1 2 #\n. . 4\n8 6 .\n", "1 2 9\n7 3 4\n8 6 5", 8],
  ["a Numbrix", "wazir", "1 . .\n. 5 .\n7 . .\n", "1 2 3\n6 5 4\n7 8 9", 9],
])("it solves %s", async (_, leaper, input, answer, squares) => {
  const { stdout } = await knight(`complete - --leaper ${leaper} --json`, { input });
  expect(JSON.parse(stdout)).toMatchObject({
    status: "solved",
    path: pathOfGrid(answer).slice(0, squares),
    unique: true,
    rules: { leaper },
  });
});

test("count, solve and tour keep a grid's clues", async () => {
  const input = "1 . . . .\n. . . . .\n. . 25 . .\n. . . . .\n. . . . .\n";
  expect((await knight("count -", { input })).stdout).toMatch(/^16 completions of the 5x5 grid/);
  expect((await knight("tour -", { input })).stdout).toMatch(/from a5 to c3/);
  expect((await knight("solve -", { input })).stdout).toMatch(/a path visits all 25 squares.*c3\n$/s);
  expect((await knight("tour - --all --json", { input })).stdout.match(/\[2,2\]\]/g)).toHaveLength(16);
});
