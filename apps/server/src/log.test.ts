import { Writable } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { createLog } from "./log.js";

test("a reader that falls behind loses whole lines, costs bounded memory, and is then told how many", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let text = "";
  const output = new Writable({
    write(chunk, _encoding, done) {
      text += chunk;
      done();
    },
  });
  const log = createLog("info", output);

  output.cork();
  for (let line = 0; line < 3000; line++) log.info("x".repeat(10_000));
  vi.runAllTimers();
  expect(output.writableLength).toBeLessThan(9 * 2 ** 20);

  output.uncork();
  log.info("Caught up");
  vi.runAllTimers();
  const lines = text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines.slice(-2)).toMatchObject([{ level: "warn", lost: 3000 - (lines.length - 2) }, { msg: "Caught up" }]);
});
