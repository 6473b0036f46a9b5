import fc from "fast-check";
import { expect, test } from "vitest";
import { createBoard, puzzleId } from "../index.js";
import { findHandIns } from "./find.js";
import { handInLink, latestOf } from "./hand-in.js";

const FORK = puzzleId(createBoard({ knight: "a1", pawns: ["c2", "d4", "b3", "a5"] }));
const ONE = puzzleId(createBoard({ knight: "h8", pawns: ["g6"] }));
const ids = [FORK, ONE];
const SITE = "https://club.example/knight/";
const link = (query, list = `${ids}`) => `${SITE}#/hand-in/${list}?${query}`;
const brief = (text) => {
  const { handIns, damaged } = findHandIns(text);
  return [...handIns.map(({ name, moves }) => `${name}: ${moves}`), ...damaged.map((it) => `${it.name}! ${it.damage}`)];
};

const SURROUNDINGS = {
  alone: (url) => url,
  "a chat": (url) => `[02/01/2027, 18:03] Mum: here you are ${url} thanks!\r\n[18:04] Coach: 👍`,
  "a stop": (url) => `Done: ${url}.`,
  "a comma": (url) => `Here is ${url}, and that is all`,
  "a cry": (url) => `${url}!!`,
  brackets: (url) => `(see ${url}).`,
  quotes: (url) => `'${url}'`,
  "a spreadsheet": (url) => `3,"${url}",x`,
  Slack: (url) => `<${url}|my work>`,
  Markdown: (url) => `[my work](${url.replaceAll("_", "\\_")})`,
  HTML: (url) => `<a href="${url.replaceAll("&", "&amp;")}">work</a>`,
  JSON: (url) =>
    JSON.stringify({ text: `${url}\nbye` })
      .replaceAll("/", "\\/")
      .replaceAll("&", "\\u0026"),
  "escaped commas": (url) => url.replaceAll(",", "%2C"),
  "a saved mail": (url) => `Done=21\r\n${url.replaceAll("=", "=3D")}\r\n`,
  "a saved mail, folded": (url) => url.replace(/.{1,25}/g, (piece) => `=\r\n${piece.replaceAll("=", "=3D")}`),
  "a mail scanner": (url) => `https://scanner.example/?url=${encodeURIComponent(url)}&data=05`,
};

test.each(Object.entries(SURROUNDINGS))("a link is read the same in %s", (_, around) => {
  const whole = SITE + handInLink({ name: "Zoë O'Neil", ids, moves: ["c2.d4", ""], time: 1798873066 });
  const urls = [whole, link("name=Zo%C3%AB%20O'Neil&moves=c2.d4,"), link("moves=c2.d4,&name=Zoë+O'Neil")];
  for (const url of urls) expect(brief(around(url)), url).toEqual(["Zoë O'Neil: c2.d4,"]);
  expect(brief(around(link("name=Al&moves=,G6")))).toEqual(["Al: ,g6"]);
});

test("links that touch are told apart, and a name may show its spaces", () => {
  const [a, b] = [link("name=A&moves=c2,g6"), link("name=Mary Ann&moves=no,g6")];
  for (const between of ["", ",", " ", "。"]) expect(brief(a + between + b)).toEqual(["A: c2,g6", "Mary Ann: no,g6"]);
});

test("whatever is written is read back, and no part of it passes for the whole", () => {
  const text = fc.string({ unit: "grapheme", minLength: 1 }).filter((it) => it === it.trim() && !it.includes("\ufffd"));
  const readsBack = fc.property(text, text, (name, title) => {
    const handIn = { name, title, ids, moves: ["c2.d4.b3", "no"], tried: ["b3", ""], hints: [0, 12], time: 86400 };
    const whole = handInLink(handIn);
    expect(findHandIns(whole)).toEqual({ handIns: [handIn], damaged: [] });
    for (let end = "#/hand-in/".length; end < whole.length; end++) {
      expect(findHandIns(whole.slice(0, end))).toMatchObject({ handIns: [], damaged: [{ line: 1 }] });
    }
  });
  fc.assert(readsBack, { seed: 1, numRuns: 20 });
});

test("version 1 stays as it was sent", () => {
  const sent = `#/hand-in/${ids}?v=1&name=Ana+B&moves=c2.d4,no&tried=b3,&hints=2,0&title=Week+1&time=1798873066`;
  const [handIn] = findHandIns(sent).handIns;
  expect(handIn).toMatchObject({ name: "Ana B", tried: ["b3", ""], hints: [2, 0], title: "Week 1", time: 1798873066 });
  expect(handInLink(handIn)).toBe(sent);
});

test.each([
  [link("name=Al&moves=c2,g6", `${FORK.slice(0, -1)},${ONE}`), "Al! puzzle"],
  [link("name=Al&moves=c2", puzzleId(createBoard({ pawns: ["a1", "b3"] }))), "Al! puzzle"],
  [link("name=Al&moves=no", puzzleId({ rows: 900, cols: 900, mask: null, knight: [0, 0] })), "Al! puzzle"],
  [link("name=Al&moves=no", "pz3_ck9cgc"), "Al! puzzle"],
  [link("name=Al&moves=c2"), "Al! cut"],
  [link("name=Al"), "Al! cut"],
  [link("name=Al&moves=c2,g6,b3"), "Al! moves"],
  [link("name=Al&moves=c2.d,g6"), "Al! moves"],
  [link("name=Al&moves=c2,g6%ZZ"), "Al! moves"],
  [link("name=+&moves=c2,g6"), "! name"],
  [link("name=A%D0&moves=c2,g6"), "A\ufffd! name"],
  [link("v=2&name=Al&moves=c2,g6"), "Al! version"],
])("%s is named, and spoils no other", (bad, named) => {
  const text = `${link("name=A&moves=,")}\n${bad} ${link("name=B&moves=,")}`;
  expect(brief(text)).toEqual(["A: ,", "B: ,", named]);
  expect(findHandIns(text).damaged[0].line).toBe(2);
});

test("a link with no end in sight is only damaged", () => {
  expect(brief(link(`name=Al&${"x".repeat(2e7)}`))).toEqual(["Al! cut"]);
});

test("a later hand-in replaces the earlier, by the clock where both have one", () => {
  const of = (name, move, time, set = ids) => ({ name, ids: set, moves: [move, ""], time });
  const kept = (...handIns) => latestOf(handIns).map(({ moves }) => moves[0]);
  expect(kept(of("Zoë", "c2"), of("Zoe\u0308", "b3"))).toEqual(["b3"]);
  expect(kept(of("A", "c2", 9), of("A", "b3", 8))).toEqual(["c2"]);
  expect(kept(of("A", "c2", 9), of("A", "b3"), of("A", "no", 1))).toEqual(["no"]);
  expect(kept(of("A", "c2"), of("B", "b3"), of("A", "no", 1, [ONE, FORK]))).toEqual(["c2", "b3", "no"]);
});
