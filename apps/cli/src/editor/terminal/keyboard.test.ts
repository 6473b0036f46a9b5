import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { listen } from "./keyboard.js";

function heard(text) {
  const stream = new PassThrough();
  return new Promise((resolve) => {
    listen(stream, resolve);
    stream.write(text);
  });
}

test.for(["k---\r--p-\r----\r", "8/8/8/8/8/1P6/8/N7 w - - 0 1"])(
  "a board pasted without brackets is a paste: %j",
  async (text) => {
    expect(await heard(text)).toMatchObject([{ type: "paste" }]);
  },
);

test.for(["sboards/week/one.txt\r", "z5x5\rnjl s\rq\r"])("fast typing is not: %j", async (text) => {
  expect(await heard(text)).toHaveLength(text.length);
});

test("a lone Escape arrives", async () => {
  expect(await heard("\x1b")).toEqual([{ type: "key", key: "esc" }]);
});
