import { expect, test } from "vitest";
import { faultUnder } from "../../../../packages/core/test/any-rules.js";
import { jsonLines, knight } from "../../test/knight.js";

const pairs = (text) => text.split(" ").map((pair) => [...pair].map(Number));
const full = (rows, cols) => ({ rows, cols, mask: null, knight: null });
const PUZZLE = "P3/3P/1P2/2P1/N3";

test.each([
  ["10x10 --leaper giraffe --closed", full(10, 10), { leaper: pairs("14"), closed: true }],
  ["5x6 --leaper 0,3 --leaper 2,2", full(5, 6), { leaper: pairs("03 22") }],
  ["5x5 --wrap rows --wrap columns --closed", full(5, 5), { wrap: "both", closed: true }],
  ["5x5 --symmetry half-turn --open", full(5, 5), { symmetry: "half-turn", open: true }],
  [
    "5x8 --wrap columns --require h1-a3 --forbid c2-d4,a1-h3 --start b1",
    full(5, 8),
    { wrap: "columns", require: [pairs("47 20")], forbid: [pairs("32 13"), pairs("40 27")], start: [4, 1] },
  ],
])("tour %s keeps its rules, and check reads it back under them", async (args, board, rules) => {
  expect(faultUnder(board, JSON.parse((await knight(`tour ${args} --json`)).stdout).path, rules)).toBeNull();
  const input = (await knight(`tour ${args}`)).stdout;
  expect(await knight(args.replace(/^\S+/, "check -"), { input })).toMatchObject({ status: 0, stderr: "" });
});

test("counting, listing and batches obey the same rules", async () => {
  const flags = "--leaper wazir --closed";
  expect((await knight(`count 4x4 ${flags}`)).stdout).toMatch(/^6 closed tours of the 4x4 board by a wazir/);
  const listed = jsonLines((await knight(`tour 4x4 ${flags} --all --json`)).stdout);
  const batch = jsonLines((await knight(`solve --batch ${flags}`, { input: '{"board":"4x4"}\n' })).stdout);
  const faultOf = ({ path }) => faultUnder(full(4, 4), path, { leaper: pairs("01"), closed: true });
  expect([...listed, ...batch].map(faultOf)).toEqual(Array(7).fill(null));
});

test("moves cross joined edges, and leave out what is forbidden", async () => {
  const { stdout } = await knight("moves a1 --leaper wazir --wrap columns --forbid b1-a1");
  expect(stdout).toMatch(/^2 moves from a1: a2 h1\n/);
});

test("a picture is drawn under the rules", async () => {
  const { stdout } = await knight("solve 4/1P2/3P/4/N3 --wrap columns --require a1-d3 --format svg");
  for (const layer of ["seams", "required"]) expect(stdout).toContain(`class="${layer}"`);
});

test.each([
  ["tour 8x8 --leaper 0,0", "--leaper has a leap of 0,0"],
  ["tour 8x8 --leaper 1,1001", "--leaper may have leaps of up to 1000 squares"],
  ["count 6x6 --leaper zebra --require a1-b3", "a1–b3 in --require is not a zebra's move"],
  ["tour 8x8 --require a1-b3 --forbid b3-a1", "b3–a1 is in both --require and --forbid"],
  ["tour 8x8 --forbid a1", "--forbid: Expected a move such as a1-b3"],
  ["tour 5x5 --open", "--open goes with --symmetry"],
  ["tour 6x6 --wrap both --format pgn", "--wrap cannot be obeyed"],
  ["moves a1 --require a1-b3", "--require cannot be obeyed"],
  ["generate --pawns 4 --leaper zebra", "--leaper is for grids"],
  [`hint ${PUZZLE} --wrap both`, "--wrap cannot be obeyed"],
  [`solve ${PUZZLE} --suggest --forbid a1-b3`, "--forbid cannot be obeyed"],
  [`convert ${PUZZLE} --format worksheet --leaper king`, "--leaper cannot be obeyed"],
])("%s is refused", async (args, message) => {
  expect(await knight(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
