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

test.for([
  "k---\r--p-\r----\r",
  "8/8/8/8/8/1P6/8/N7 w - - 0 1",
  "k_idx = (7, 0)\rp_idxs = {(6, 2)}",
  "Knight: a1\rPawns: b3",
  '{"rows": 3, "cols": 3, "knight": [0, 0], "pawns": []}',
  "https://lichess.org/editor/8/8/8/8/8/1P6/8/N7_w_-_-_0_1",
  "Na1 Pb3 Pc5 Pd7",
])("a board pasted without brackets is a paste: %j", async (text) => {
  expect(await heard(text)).toMatchObject([{ type: "paste" }]);
});

test.for(["sboards/week/one.txt\r", "z5x5\rnjl s\rq\r", "smy_board.txt\r", "k           ", "n p p p p p p p"])(
  "fast typing is not: %j",
  async (text) => {
    expect(await heard(text)).toHaveLength(text.length);
  },
);

test("a lone Escape arrives", async () => {
  expect(await heard("\x1b")).toEqual([{ type: "key", key: "esc" }]);
});
