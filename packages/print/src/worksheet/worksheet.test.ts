import { boardFromId, createBoard, GaveUpError, generate, puzzleId, solve } from "@knight/core";
import { describe, expect, it } from "vitest";
import { readPdf } from "../../test/read-pdf.js";
import { renderWorksheet } from "../pdf.js";
import { checkWorksheet } from "./options.js";

// The knight on a8 takes c7 and then e6. It cannot reach h1.
const solvable = {
  board: {
    knight: [0, 0],
    pawns: [
      [1, 2],
      [2, 4],
    ],
  },
};
const unsolvable = {
  board: {
    knight: [0, 0],
    pawns: [
      [1, 2],
      [7, 7],
    ],
  },
};
const print = async (puzzles, options) => readPdf(await renderWorksheet(puzzles, options));

describe("renderWorksheet", () => {
  it("solves and grades, and keeps the answers to the key's pages", async () => {
    const pages = await print(Array(7).fill(solvable), { title: "Échecs: ίππος и конь" });
    expect(pages.map(({ text }) => text.includes("Answer key"))).toEqual([false, false, true, true]);
    expect(pages.map(({ text }) => text.split("1. c7 2. e6").length - 1)).toEqual([0, 0, 6, 1]);
    for (const { size, text } of pages) {
      expect(size).toEqual([595, 842]);
      expect(text).toContain("Échecs: ίππος и конь");
      expect(text).toContain("2 pawns · easy");
    }
  });

  it("explains an unsolvable puzzle in the key only", async () => {
    const [sheet, key] = await print([solvable, unsolvable]);
    expect(sheet.text).toContain("If it cannot be done, say why.");
    expect(sheet.text).not.toContain("No solution");
    expect(key.text).toMatch(/No solution\. \w+/);
  });

  it("prints a puzzle's own title, id and difficulty", async () => {
    const puzzle = { board: "k---\n--p-\n----", title: "Fork", id: "week-3", difficulty: "hard" };
    const [sheet, key] = await print([puzzle], { notation: "tuple" });
    expect(sheet.text).toMatch(/1\. Fork 1 pawn · hard/);
    expect(key.text).toContain("week-3 1. (1,2)");
  });

  it("sets a board without a knight as a tour", async () => {
    const [sheet, key] = await print([{ board: "3x4" }]);
    expect(sheet.text).toContain("visit every square once");
    expect(new Set(key.text.match(/\b[a-d][1-3]\b/g)).size).toBe(12);
  });

  it("takes the paper, the boards a page, and no key", async () => {
    const pages = await print(Array(3).fill(solvable), { paper: "letter", perPage: 1, key: false });
    expect(pages.map(({ size }) => size)).toEqual(Array(3).fill([612, 792]));
  });

  it("cuts endless titles, and adds no page for them", async () => {
    const title = "Long ".repeat(5000);
    const pages = await print([{ ...solvable, title }], { title });
    expect(pages.map(({ text }) => text.match(/…/g).length)).toEqual([2, 2]);
  });

  it("gives up when it is cancelled", async () => {
    await expect(renderWorksheet([solvable], { signal: { aborted: true } })).rejects.toThrow(GaveUpError);
  });

  it.each([
    [[], {}, /at least one puzzle/],
    [Array(1001).fill(solvable), {}, /up to 1000 puzzles/],
    [[solvable], { perPage: 13 }, /`perPage` must be/],
    [[solvable, { board: "300x300" }], {}, /^Puzzle 2: .* 65,536 squares/],
    [
      [
        {
          ...solvable,
          solution: [
            [0, 0],
            [2, 4],
            [1, 2],
          ],
        },
      ],
      {},
      /^Puzzle 1: `solution` is wrong/,
    ],
  ])("refuses bad input: %#", async (puzzles, options, message) => {
    const error = { name: "InputError", message: expect.stringMatching(message) };
    await expect(renderWorksheet(puzzles, options)).rejects.toMatchObject(error);
  });
});

describe("a sheet for a class", () => {
  it("gives the pupil each puzzle's id", async () => {
    const [sheet] = await print([solvable, { ...solvable, id: "week-3" }]);
    expect(sheet.text).toContain(puzzleId(createBoard(solvable.board)));
    expect(sheet.text).toContain("week-3");
  });

  it("lets nothing but the board tell an impossible puzzle from the others", async () => {
    const [sheet, key] = await print([
      { ...solvable, title: "Puzzle 1 (easy)" },
      { ...unsolvable, title: "Puzzle 2" },
    ]);
    expect(sheet.text).not.toContain("easy");
    expect(key.text).toContain("2 pawns · easy");
  });

  it("prints all of the coach's own instructions in place of its own", async () => {
    const instructions = `Prends tous les pions.\n${"Chaque coup est une prise. ".repeat(30)}Bon courage !`;
    const [sheet] = await print([solvable], { instructions });
    expect(sheet.text).toContain(instructions.replace("\n", " "));
    expect(sheet.text).not.toContain("Take every pawn");
  });

  it("opens with the knight's move and a worked example, and loses no puzzle to them", async () => {
    const pages = await print(Array(13).fill(solvable), { example: true, perPage: 12, key: false });
    expect(pages.map(({ text }) => text.includes("How the knight moves"))).toEqual([true, false]);
    expect(pages[0].text).toContain("So take c2.");
    expect(pages.flatMap(({ text }) => text.match(/2 pawns · easy/g))).toHaveLength(13);
  });

  it("works no example that is a puzzle of the sheet, however that is placed or turned", async () => {
    const example = async (...boards) => {
      const puzzles = boards.map((board) => ({ board }));
      return (await print(puzzles, { example: true, key: false }))[0].text.match(/Write:(( \d\. \w\d)+)/)?.[1];
    };
    expect(await example(solvable.board)).toBe(" 1. c2 2. d4 3. b3 4. a5");
    expect(await example("8/6N1/4p3/5p2/3p4/6p1/8/8 w - - 0 1")).toMatch(/5\. c4$/);
    expect(await example("4x3")).toMatch(/^ 1\. /);
    expect(await example("4x3")).not.toBe(await example("5x5"));
  });

  it("prints the key alone", async () => {
    const pages = await print([solvable], { key: "only" });
    expect(pages.map(({ text }) => text.includes("Answer key"))).toEqual([true]);
  });

  it("prints every word of a reason and its steps, however small the boards", async () => {
    const puzzles = generate({ kind: "unsolvable", pawns: 14, count: 24, seed: 1 });
    const reasons = puzzles.map(({ id }) => solve(boardFromId(id)).reason);
    const text = (await print(puzzles, { perPage: 12, key: "only" })).map((page) => page.text).join(" ");
    expect(reasons.some(({ steps }) => steps?.length > 0)).toBe(true);
    for (const { message } of reasons.flatMap((reason) => [reason, ...(reason.steps ?? [])])) {
      expect(text.replaceAll(" ", "")).toContain(message.replaceAll(" ", ""));
    }
  });

  it.each([
    [{ link: "club.example/knight" }, /`link` must be an address/],
    [{ instructions: "x".repeat(1001) }, /`instructions` may have up to 1000/],
    [{ instructions: "x\n".repeat(13) }, /up to 12 lines/],
    [{ key: "no" }, /`key` must be/],
    [{ example: "yes" }, /`example` must be/],
  ])("refuses %o before there are puzzles", (options, message) => {
    expect(() => checkWorksheet(1, options)).toThrow(message);
  });
});

it("draws a key's boards a little smaller, where a reason would cost it a page", async () => {
  const ids = [
    "pz1_20g284c4498p4mgyf",
    "pz2_20g1ss0f8k1ga7sc2520pz",
    "pz3_55ta2r88b5gmghc6gg6",
    "pz1_20g39rk6jb8j3mf5",
  ];
  const key = await renderWorksheet(
    ids.map((id) => ({ board: boardFromId(id) })),
    { key: "only" },
  );
  expect(
    Buffer.from(key)
      .toString("latin1")
      .match(/\/Type \/Page\b/g),
  ).toHaveLength(1);
});
