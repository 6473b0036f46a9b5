import { readFileSync } from "node:fs";
import { join } from "node:path";
import { generate, parseBoards, puzzleId, squareName } from "@knight/core";
import { expect, test } from "vitest";
import { jsonLines, knight } from "../../test/knight.js";
import { scratch } from "../../test/scratch.js";

const ARGS = "generate --kind grid --size 6x6 --leaper king --closed --difficulty hard --seed 1";
const OPTIONS = { kind: "grid", size: "6x6", leaper: "king", closed: true, difficulty: "hard", seed: 1 };
const [{ id, grid, solution }] = generate(OPTIONS);
const written = solution.flatMap(([row, col], step) =>
  grid[row][col] ? [] : `${squareName([row, col], id)}=${step + 1}`,
);
const json = async (args, options) => JSON.parse((await knight(`${args} --json`, options)).stdout);

test("any number of threads gives the library's grids, on a size or a shape", async () => {
  expect(jsonLines((await knight(`${ARGS} --count 40 --threads 2 --json`)).stdout)).toEqual(
    generate({ ...OPTIONS, count: 40 }),
  );
  const shaped = await json("generate --kind grid --leaper king --shape=-ppp/pppp/pp-p/pppp");
  expect([shaped.grid[0][0], shaped.grid[2][2], shaped.solution.length]).toEqual([null, null, 14]);
});

test("a grid is completed from its id, and from each form that it is printed in", async () => {
  const only = { status: "solved", path: solution, unique: true };
  expect(await json(`complete ${id}`)).toMatchObject(only);
  for (const format of ["text", "json", "grid", "csv"]) {
    const { stdout: input } = await knight(`${ARGS} --format ${format} --no-key`);
    expect(await json("complete -", { input })).toMatchObject(only);
  }
});

test("an id is taken by hint, check and solve", async () => {
  expect(await json(`hint ${id} ${written[0]}`)).toMatchObject({ status: "move", facts: expect.any(Array) });
  expect((await knight(`hint ${id} --stage move --lang de`)).stdout).toMatch(/^Schreibe die \d+ auf/);
  expect((await knight(`hint ${id} ${written.join(" ")}`)).stdout).toMatch(/^The grid is complete/);
  expect(await json(`check ${id} ${written.join(" ")}`)).toMatchObject({ valid: true });
  expect(await json(`check ${id} ${written.slice(1).join(" ")}`)).toMatchObject({ valid: false });
  expect((await knight(`solve ${id} --explain`)).stdout).toMatch(/only solution. Difficulty: hard.* 1\. .*Write/s);
  const input = "1 . 3\n. . .\n7 . 9";
  expect(await json("hint - --leaper wazir", { input })).toMatchObject({ number: 2, square: [0, 1] });
});

test("a mixed set keeps every rule through a page, JSON and a sheet", async () => {
  const cwd = scratch();
  const ids = [id, ...generate({ pawns: 5 }).map((puzzle) => puzzle.id)];
  for (const file of ["set.html", "set.jsonl"]) {
    await knight(`convert ${ids.join(" ")} -o ${file}`, { cwd });
    expect(parseBoards(readFileSync(join(cwd, file))).map(({ board }) => puzzleId(board))).toEqual(ids);
  }
  expect(await knight("convert set.jsonl -o sheet.pdf", { cwd })).toMatchObject({ status: 0 });
});
