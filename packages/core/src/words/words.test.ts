import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { compileCatalogue } from "../../scripts/icu.mjs";
import { Random } from "../base/random.js";
import * as core from "../index.js";
import { statusWords } from "./language.js";

const catalogueOf = (lang) => JSON.parse(readFileSync(new URL(`catalogue/${lang}.json`, import.meta.url), "utf8"));
const withoutWords = (answer) => JSON.stringify(answer, (key, value) => (key === "message" ? undefined : value));

function messagesOf(answer) {
  const messages = [];
  JSON.stringify(answer, (key, value) => (key === "message" ? messages.push(value) : value));
  return messages;
}

/** Calls that between them say most of the catalogue. Each takes the language. */
function* questions() {
  const random = new Random("words");
  for (let round = 0; round < 400; round++) {
    const [rows, cols] = [4 + random.below(3), 4 + random.below(3)];
    const all = Array.from({ length: rows * cols }, (_, cell) => [Math.floor(cell / cols), cell % cols]);
    const [first, ...pawns] = all.filter(() => random.below(6) > 0);
    const board = { rows, cols, pawns, knight: round % 2 ? first : undefined };
    yield (lang) => core.solve(board, { closed: round % 5 === 0, lang });
    if (round % 40 === 1) yield (lang) => [core.suggest(board, { lang }), core.check(pawns, board, { lang })];
  }
  for (const { id, solution } of core.generate({ pawns: [4, 16], count: 12, seed: 1 })) {
    yield (lang) => core.grade(id, { lang });
    for (const square of core.legalCaptures(id)) yield (lang) => core.hint(id, { played: [square], lang });
    yield (lang) => core.checkMove(id, solution[0], { lang });
  }
  for (const { id, solution } of core.generate({ kind: "route", pawns: [0, 3], guards: 2, count: 6, seed: 1 })) {
    for (const square of core.validMoves(solution[0])) {
      yield (lang) => [core.checkMove(id, square, { lang }), core.checkRoute(id, [square], { lang })];
      if (!core.checkMove(id, square)) yield (lang) => core.routeHint(id, { played: [square], lang });
    }
  }
  for (const { id, grid, solution } of core.generate({ kind: "grid", size: "6x6", difficulty: "expert", count: 4 })) {
    yield (lang) => core.gradeGrid(id, { lang });
    const number = solution.findIndex(([row, col]) => grid[row][col] === 0) + 1;
    for (const square of core.validMoves(solution[number - 2], id)) {
      const turn = [...square, number];
      yield (lang) => core.checkMove(id, turn, { lang }) ?? core.gridHint(id, { played: [turn], lang });
    }
  }
  const hopeless = core.parseBoard("1 . . .\n. . . .\n. 7 . .");
  yield (lang) => core.gridHint(hopeless, { played: [[1, 2, 2]], lang });
}

test("a language that is not known is refused by name", async () => {
  expect(() => core.hint("k--\n--p", { lang: "xx" })).toThrow(/`lang` must be one of en, de, es, fr, hi, ru/);
  await expect(core.loadLanguage("xx")).rejects.toThrow(core.InputError);
});

describe("in another language", () => {
  const asked = [...questions()];
  beforeAll(() => Promise.all(core.LANGUAGES.map(core.loadLanguage)));

  test.each(core.LANGUAGES.slice(1))("%s: the same answers and facts, in whole sentences of its own", (lang) => {
    for (const ask of asked) {
      const [english, translated] = [ask("en"), ask(lang)];
      expect(withoutWords(translated)).toBe(withoutWords(english));
      const originals = messagesOf(english);
      for (const [at, message] of messagesOf(translated).entries()) {
        expect(message).not.toBe(originals[at]);
        expect(message).toMatch(/^(?:\P{Ll}|[a-z]\d).*[.?।]$/u);
        expect(message).not.toMatch(/undefined|NaN| {2}| [,.]/);
        const squares = (text) => new Set(text.match(/\b[a-h]\d\b/g));
        expect(squares(message)).toEqual(squares(originals[at]));
      }
    }
  });

  test.each(["ru", "hi"])("%s has its own script, and so shows any word that is not from the catalogue", (lang) => {
    expect(asked.flatMap((ask) => messagesOf(ask(lang))).filter((message) => /[a-z]{2}/i.test(message))).toEqual([]);
  });

  test.each(core.LANGUAGES)("%s: each limit is called by its own name", (lang) => {
    const said = ["time", "memory", "cancelled"].map((limit) => statusWords({ lang }).gaveUp({ limit }));
    expect(new Set(said).size).toBe(3);
  });

  test("the generator's notes follow `lang`", () => {
    const notes = [];
    core.generate({ pawns: 4, count: 2, difficulty: "rising", lang: "de", onNote: (note) => notes.push(note) });
    expect(notes[0]).toMatch(/^Die Stufe kann nicht steigen: Jede Aufgabe ist leicht/);
  });

  test("Russian has three plurals", () => {
    const route = ["b3", "d4", "f5", "h6", "g4"];
    const said = [1, 2, 5].map((moves) => {
      const played = route.slice(0, moves);
      return core.routeHint({ rows: 8, cols: 8, knight: "a1", pawns: [played.at(-1)] }, { played, lang: "ru" }).message;
    });
    expect(said).toEqual(["1 ход.", "2 хода.", "5 ходов."].map((moves) => `Все пешки взяты за ${moves}`));
  });
});

describe("facts", () => {
  const board = { rows: 8, cols: 8, knight: "a1", pawns: ["b3", "d4"] };

  test("of a refused move", () => {
    expect(core.checkMove(board, "b3")).toBeNull();
    expect(core.checkMove(board, "d4")).toMatchObject({ kind: "not-a-move", squares: [[4, 3]] });
    expect(core.checkMove(board, "c5", { played: ["b3"] })).toMatchObject({ kind: "no-pawn", squares: [[3, 2]] });
    const guarded = { ...board, kind: "route", guards: [{ piece: "rook", square: "c8" }] };
    expect(core.checkMove(guarded, "c2")).toMatchObject({
      kind: "guarded",
      squares: [
        [6, 2],
        [0, 2],
      ],
    });
  });

  test("of a route hint", () => {
    const maze = { rows: 8, cols: 8, knight: "a1", end: "c5" };
    expect(core.routeHint(maze).facts).toEqual([{ kind: "distance", squares: [[3, 2]], count: 2 }]);
    expect(core.routeHint(maze, { played: ["c2"] }).facts).toEqual([
      { kind: "fewest", squares: [[7, 0]], count: 2 },
      { kind: "detour", squares: [[6, 2]], count: 4 },
    ]);
  });

  test("of a reason", () => {
    expect(core.solve("5x5", { start: "a2" }).reason.facts).toEqual([
      { kind: "light", squares: [], count: 12 },
      { kind: "dark", squares: [], count: 13 },
      { kind: "wrong-colour", squares: [[3, 0]] },
    ]);
  });
});

test.each(["Nxb3", "Sxb3", "Cxb3", "Кxb3", "Кхb3", "К:b3", "Кb3", "घोxb3"])("%s is a knight's move", (move) => {
  expect(core.parseSquare(move)).toEqual([5, 1]);
  expect(core.parseTour(`1. ${move} 2. ${move.replace("b3", "d4")}`, { size: "8x8" }).path).toEqual([
    [5, 1],
    [4, 3],
  ]);
});

test.each([
  ["a key is missing", (words) => delete words.hint.soTake, /must both have hint\.soTake/],
  ["a key is extra", (words) => Object.assign(words.hint, { other: "x" }), /must both have hint\.other/],
  [
    "an argument is misspelt",
    (words) => Object.assign(words.fix, { addPawn: "{case}" }),
    /fix\.addPawn: its arguments are \{case\}/,
  ],
  [
    "an apostrophe swallows one",
    (words) => Object.assign(words.fix, { addPawn: "l'{square}" }),
    /fix\.addPawn: its arguments are \{\}/,
  ],
  [
    "a plural is not the language's",
    (words) => Object.assign(words.term, { moves: "{count, plural, few {#} other {#}}" }),
    /"few"/,
  ],
])("a catalogue does not compile if %s", (_, spoil, complaint) => {
  const words = catalogueOf("fr");
  expect(() => compileCatalogue("fr", words, catalogueOf("en"))).not.toThrow();
  spoil(words);
  expect(() => compileCatalogue("fr", words, catalogueOf("en"))).toThrow(complaint);
});
