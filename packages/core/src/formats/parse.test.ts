import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { complete, route } from "../index.js";
import { documentJson, parseBoard, parseDocument, parseDocuments, parseGrid } from "./parse.js";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const expected = Object.entries(JSON.parse(fixture("expected.json")));

describe("the sample files", () => {
  it.each(expected.filter(([, reading]) => !reading.error))("reads %s", (name, reading) => {
    expect(documentJson(parseDocument(fixture(name)))).toEqual(reading);
  });

  const causes = {
    "bad-two-knights.txt": /two knights, at line 1, column 1 and at line 3, column 1/,
    "bad-ragged.txt": /line 2 has 3 squares, but the others have 4/,
    "bad-ambiguous-x.txt": /line 4, column 1: "x" could be a pawn or a hole. Set `marks`/,
    "bad-off-board.py": /\(8, 2\) is off the 8x8 board.*`size`/,
    "bad-knight-on-pawn.py": /the knight and a pawn share \(7, 0\)/,
    "bad-transposed.txt": /the diagram and the tuples disagree: rows and columns look swapped/,
    "bad-queen.fen": /queen on d4/,
  };
  it.each(expected.filter(([, reading]) => reading.error))("refuses %s, naming the cause", (name) => {
    expect(causes).toHaveProperty([name]);
    expect(() => parseDocument(fixture(name))).toThrow(causes[name]);
  });
});

/** What the refusal must name, for each paste that is refused. */
const REFUSED = {
  "zero-holes.txt": /"0" and "-1" could each be a blank or a hole. Set `marks` to 0=hole or to -1=hole/,
  "clue-objects.json": /numbers that skip, as clues do/,
  "clue-triples.txt": /line 1 has 1 square|repeat or are too high/,
  "clue-triples-flagged.csv": /more than one 1/,
  "short-path-per-line.txt": /another path or more of the same/,
  "from-to-table.txt": /most of these squares come again/,
  "all-knights-then-moves.txt": /two knights/,
  "knight-xy-and-list.txt": /squares that make no path/,
  "fen-with-target-field.txt": /no pawns. If "coins" lists them/,
  "fen-then-quoted-squares.txt": /no pawns.*"Pawns:"/,
};

describe.each(["pasted", "pasted-2"])("what people paste: %s", (folder) => {
  it.each(Object.entries(JSON.parse(fixture(`${folder}/expected.json`))))(
    "%s",
    (name, { reads, run, orRefused, ...given }) => {
      const bytes = fixture(`${folder}/${name}`);
      const [command, flag, value] = run?.args ?? [];
      const [marks, leaper] = [flag === "--marks" ? value : given.marks, flag === "--leaper" ? value : undefined];
      const read = () => parseDocuments(bytes, { marks }).map(documentJson);
      const answer = () =>
        command === "route"
          ? route(parseBoard(bytes, { marks, kind: "route" }))
          : complete(parseGrid(bytes, { leaper }), { leaper });
      if (name in REFUSED) {
        expect(orRefused).toBe(true);
        for (const work of run ? [read, answer] : [read]) expect(work).toThrow(REFUSED[name]);
      } else {
        expect(read()).toMatchObject(reads);
        if (run) expect(answer()).toMatchObject(run.gives);
      }
    },
  );
});
