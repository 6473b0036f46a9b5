import { expect, it } from "vitest";
import { parseBoard } from "./parse.js";

it("refuses too many entries before any reader looks at them, whatever the form", () => {
  expect(() => parseBoard(`{"a":]${"1,".repeat(12_600_000)}`)).toThrow(/more entries than the limit, 12,582,912/);
});

it("does not blame the size option for a size that is the input", () => {
  expect(() => parseBoard("3x0")).toThrow(/^A board must be at least 1x1, but got "3x0"/);
});

it("counts the ranks of an endless FEN in the same pass", () => {
  expect(() => parseBoard(`{"a":]${"8/".repeat(13_000_000)}`)).toThrow(/more squares in one board than the limit/);
});
