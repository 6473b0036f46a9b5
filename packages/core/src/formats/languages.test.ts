import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { messageIn } from "../base/complaints.js";
import { Random } from "../base/random.js";
import { InputError, LANGUAGES, loadLanguage, parseBoards, parseTours, TEXT_FORMATS } from "../index.js";
import { writeSet } from "./write-set.js";

const FIXTURES = new URL("fixtures/", import.meta.url);
const SAMPLES = readdirSync(FIXTURES, { recursive: true })
  .filter((name) => /\.\w+$/.test(name))
  .sort()
  .map((name) => readFileSync(new URL(name, FIXTURES), "utf8"))
  .filter((text) => text.length < 1500);

/** Each sample, and the same with a stretch lost, doubled or overwritten. */
function* inputs() {
  const random = new Random("languages");
  for (const text of SAMPLES) {
    yield text;
    for (let round = 0; round < 6; round++) {
      const at = random.below(text.length + 1);
      const end = at + random.below(12);
      const between = ["", text.slice(at, end).repeat(2), ' kpx#9"{(\n'[random.below(10)]][round % 3];
      yield text.slice(0, at) + between + text.slice(end);
    }
  }
}

/** The notes and complaints of reading an input, and of writing what it holds. */
function said(input, lang) {
  const messages = [];
  const onNote = (note) => messages.push(note);
  const trying = (work) => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      messages.push(messageIn({ lang }, error));
    }
  };
  trying(() => parseTours(input, { lang, onNote }));
  const figures = trying(() => parseBoards(input, { lang, onNote }));
  const format = TEXT_FORMATS[input.length % TEXT_FORMATS.length];
  if (figures) trying(() => writeSet(figures, format, { lang, onLeftOut: onNote }));
  return messages;
}

/** What is quoted from the input or is to be typed into it, and the names of options and formats. */
const LITERAL =
  /".*["…]|`\w+`|\S*=\w+|\b(?:moves|grid|row,col|null|true|false|Knight|Python|lichess|[A-Z]{3,4}|N?x?[a-z]{1,2}\d+|pz\d_)\b/g;

beforeAll(() => Promise.all(LANGUAGES.map(loadLanguage)));

test("whatever a reader or a writer says, it says in Russian, and as often as in English", () => {
  const kinds = new Set();
  for (const input of inputs()) {
    const [english, russian] = [said(input, "en"), said(input, "ru")];
    expect(russian.length, input).toBe(english.length);
    for (const message of russian) {
      expect(message.replace(LITERAL, ""), `${message}\n${input}`).not.toMatch(/[a-z]{2}/i);
      kinds.add(message.replace(LITERAL, "").replace(/\P{sc=Cyrillic}/gu, ""));
    }
  }
  expect(kinds.size).toBeGreaterThan(70);
});

test("a note follows `lang`, and an error's message stays English", () => {
  expect(said('{"knight": "a1", "pawns": ["b3", "b3"]}', "de")).toContain(
    "Der Bauer auf b3 ist zweimal angegeben und zählt einmal.",
  );
  expect(() => parseBoards("k-\n-k", { lang: "de" })).toThrow(/^There are two knights/);
});
