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
