import { expect, test } from "vitest";
import { FOUR_PAWNS, FOUR_PAWNS_PATH } from "../../test/boards.js";
import { knightProcess, start } from "../../test/knight.js";

test("the bundled server takes flags and variables, solves, draws, and ends on SIGTERM", async () => {
  const { child, sees, ended } = start(["serve", "--port", "0", "--timeout", "60"], {
    env: { KNIGHT_API_KEY: "open-sesame" },
  });
  const address = /http:\/\/127\.0\.0\.1:\d+/;
  const [url] = address.exec(await Promise.any([sees("stdout", address), sees("stderr", address)]));
  const post = (path, headers) => fetch(url + path, { method: "POST", body: FOUR_PAWNS, headers });
  const authorization = "Bearer open-sesame";

  expect((await post("/v1/solve")).status).toBe(401);
  expect((await (await post("/v1/solve", { authorization })).json()).path).toEqual(FOUR_PAWNS_PATH);
  const picture = await post("/v1/solve", { authorization, accept: "image/png" });
  expect(await picture.text()).toMatch(/^.PNG/);
  child.kill("SIGTERM");
  expect((await ended).status).toBe(0);
});

test("a bad setting, or a worker with no Redis, exits 2 with one line", async () => {
  for (const [args, flag] of [
    ["serve --port high", "--port"],
    ["worker", "--redis"],
  ]) {
    const { status, stderr } = await knightProcess(args, { env: { KNIGHT_REDIS: undefined } });
    expect([status, stderr]).toEqual([2, expect.stringMatching(new RegExp(`^knight: .*${flag}.*\n$`))]);
  }
});
