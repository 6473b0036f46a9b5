import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { knight } from "../test/knight.js";
import { scratch } from "../test/scratch.js";

const FORK = "8/8/8/p7/3p4/1p6/2p5/N7";

const HOPELESS = "7p/8/8/8/8/1p6/8/N7";
const FILES = {
  tour: "1 4 7 10\n12 9 2 5\n3 6 11 8",
  tours: "1 4 7 10\n12 9 2 5\n3 6 11 8\n\n3 6 11 8\n12 9 2 5\n1 4 7 10",
  walk: "1 4 7 .\n. . 2 5\n3 6 . .",
  grid: "1 . . 10\n12 . . 5\n. 6 . .",
  near: "1 3 . .\n. . . .\n. . . 12",
  twice: "1 . 5 .\n. . . .\n. 5 . 12",
  titled: "Title: Б\nk--\n--p",
  twins: '{"knight": "a1", "pawns": ["b3", "b3"]}',
  magic: `1 30 47 52 5 28 43 54\n48 51 2 29 44 53 6 27\n31 46 49 4 25 8 55 42\n50 3 32 45 56 41 26 7
33 62 15 20 9 24 39 58\n16 19 34 61 40 57 10 23\n63 14 17 36 21 12 59 38\n18 35 64 13 60 37 22 11`,
};

/** By command, arguments that between them use each flag that changes what is said. */
const RUNS = {
  solve: [
    `${FORK} --explain --proof p`,
    `${HOPELESS} --suggest`,
    `${HOPELESS} --longest`,
    `${FORK} --all --seed 1`,
    "3x4 --limit 1",
    "3x4 --explain",
    "3x4 --fewest crossings",
    "3x4 --most 90 --format grid",
    "4x4 --longest --uncrossed",
    "3x4 --uncrossed",
    "3x4 --start b2 --end c2",
    "5x5 --closed",
    "8x8 --symmetry quarter-turn",
    "5x6 --symmetry mirror --open",
    "6x6 --indian",
    "5x5 --indian-columns",
    "6x6 --halves top=19",
    "6x6 --magic semi",
    "3x4 --leaper zebra --distinct",
    "3x3 --wrap both --longest --leaper king",
    "3x4 --require a1-b3 --forbid a1-c2",
    "8x8 --magic semi --timeout 0.001 --json -o tour",
    "grid --explain",
    "near",
    "twice",
    "twins",
    "walk --marks .=hole --from grid --size 3x4",
  ],
  hint: [`${FORK} Кxb3`, `${FORK} --stage why`, `${FORK} --route`, "grid", "grid --closed", "grid --leaper king"],
  route: [
    FORK,
    `${FORK} b3 --hint --stage look`,
    `${FORK} b3 b4`,
    `${FORK} --safe --all`,
    "8x8 --start a1 --end b2 --limit 1",
  ],
  check: [
    `c2 d4 --board ${FORK}`,
    `c2 d4 b3 a5 --board ${FORK}`,
    `c2 d4 --board ${FORK} --route`,
    "tours",
    "magic",
    "walk",
    "walk --longest",
    "tour --board near",
    "tour --start a1 --end a3 --closed --uncrossed --require a1-b3 --forbid a1-c2",
    "tour --symmetry half-turn --open --indian --halves top=1 --magic semi",
    "tour --indian-columns --magic full",
    "tour --leaper zebra --wrap both",
  ],
  generate: [
    "--pawns 4",
    "--pawns 4 --count 2 --difficulty rising --seed 1 --per-page 2 --avoid-back-ranks",
    "--pawns 4 --count 65 --seed 1 --avoid-back-ranks --format lichess -o out",
    "--kind route --pawns 2 --blocked 1 --guards 1 --safe --moves 5 --seed 1",
    "--kind grid --size 5x5 --leaper king --seed 1",
  ],
  convert: ["twins", "tour --format fen", "titled -o out.html"],
};

/** The lines that a file needs, which are there to be read back, the line of progress, and the names of flags, formats and files. */
const KEPT =
  /pz\d_\w+|^(?:Route|Rules|Board id)\b.*|^\w+\.\.\. \d+ s, .*|--[a-z-]+|\S=\w+|^\S+ w - - .*|lichess|FEN|(?<=Файл )tour|^[-kp]+$/gm;

test.each(Object.entries(RUNS).flatMap(([command, runs]) => runs.map((run) => `${command} ${run}`)))(
  "%s says nothing in English under --lang",
  async (command) => {
    const { stdout, stderr, status } = await knight(`${command} --lang ru`, { cwd: scratch(FILES) });
    expect(status, stderr).not.toBe(2);
    expect(stdout + stderr).toMatch(/\p{sc=Cyrillic}/u);
    expect((stdout + stderr).replace(KEPT, "").match(/.*[a-z]{2,}.*/gi)).toBeNull();
  },
);

test("every command that takes --lang is among those", async () => {
  const { stdout } = await knight("--help");
  const commands = Array.from(stdout.matchAll(/^ {2}([a-z]+) /gm), ([, name]) => name);
  const helps = await Promise.all([...new Set(commands)].map((name) => knight([name, "--help"])));
  const speaking = helps.flatMap(({ stdout: help }) => /^Usage: knight (\w+).*--lang </s.exec(help)?.[1] ?? []);
  expect(speaking.sort()).toEqual(Object.keys(RUNS).sort());
});

test("a page takes a language and instructions", async () => {
  const file = join(scratch({}), "week.html");
  const { status } = await knight(["convert", FORK, "--lang", "de", "--instructions", "Bis <Freitag>", "-o", file]);
  expect(status).toBe(0);
  expect(readFileSync(file, "utf8")).toMatch(
    /<html lang="de">.*content="Bis &#60;Freitag&#62;".*<title>Springeraufgaben</s,
  );
});
