import { expect, test } from "vitest";
import { decode } from "./input.js";

const keys = (...names) => names.map((key) => ({ type: "key", key }));

const SENT =
  "a \x1b[A\x1bOD\x1b[3~\x13\r😀\x1b[<0;12;3M\x1b[<32;13;3M\x1b[<0;13;3m\x1b[200~q\r\n\x1b[B\x1b[201~\x1b[99zq";
const MEANT = [
  ...keys("a", "space", "up", "left", "delete", "ctrl+s", "enter", "😀"),
  { type: "mouse", gesture: "click", x: 11, y: 2 },
  { type: "mouse", gesture: "drag", x: 12, y: 2 },
  { type: "mouse", gesture: "release", x: 12, y: 2 },
  { type: "paste", text: "q\n\x1b[B" },
  ...keys("q"),
];

test("keys, clicks and pastes are read the same wherever the text is cut", () => {
  const characters = [...SENT];
  for (let cut = 0; cut <= characters.length; cut++) {
    const first = decode(characters.slice(0, cut).join(""));
    const second = decode(first.rest + characters.slice(cut).join(""));
    expect([...first.inputs, ...second.inputs]).toEqual(MEANT);
  }
});

test("a last ESC is the Escape key only when nothing more comes", () => {
  expect(decode("\x1b")).toEqual({ inputs: [], rest: "\x1b" });
  expect(decode("\x1b", true).inputs).toEqual(keys("esc"));
  expect(decode("\x1bq").inputs).toEqual(keys("esc", "q"));
});
