import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FOUR_PAWNS } from "../../test/boards.js";
import { editorOn, knownOf, piecesOf } from "../../test/editor.js";
import { Session } from "./session.js";
import { decode } from "./terminal/input.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function start() {
  const asked = [];
  const host = {
    ask: (question, signal) => new Promise((resolve) => asked.push({ question, signal, resolve })),
    perform: ({ path }) => ({ type: "may-export", path }),
    draw: vi.fn(),
    quit: vi.fn(),
  };
  const session = new Session(editorOn(FOUR_PAWNS), host);
  return { asked, host, session, send: (text) => session.dispatch(decode(text).inputs) };
}

test("a burst is analysed and drawn once, without waiting for the answer", async () => {
  const { asked, host, send } = start();
  send("l l l k ");
  await vi.runAllTimersAsync();
  expect([asked.length, host.draw.mock.calls.length]).toEqual([1, 1]);
});

test("an edit cancels the question in hand, and a move of the cursor does not", async () => {
  const { asked, session, send } = start();
  send("l ");
  send("l");
  expect(asked.map(({ signal }) => signal.aborted)).toEqual([false]);
  send(" ");
  expect(asked.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  asked[0].resolve({ failure: "Cancelled." });
  await vi.runAllTimersAsync();
  expect(knownOf(session.state)).toEqual({});
});

test.for([
  [{}, 1],
  [{ failure: "The disk is full." }, 0],
])("quitting waits for an export, and is called off if that fails: %o", async ([findings, quits]) => {
  const { asked, host, send } = start();
  send("x\rq");
  expect(host.quit).not.toHaveBeenCalled();
  asked[0].resolve(findings);
  await vi.runAllTimersAsync();
  expect(host.quit).toHaveBeenCalledTimes(quits);
});

test("keys typed ahead of a new puzzle are for that puzzle", async () => {
  const { asked, session, send } = start();
  send("g1l");
  send(" ");
  asked[0].resolve({ puzzle: editorOn("k--\n--p\n---").board });
  await vi.advanceTimersByTimeAsync(0);
  expect(piecesOf(session.state)).toBe("Na3 b3 c2");
});

test("but they do not wait long for one", async () => {
  const { host, send } = start();
  send("g4q");
  await vi.runAllTimersAsync();
  expect(host.quit).toHaveBeenCalledTimes(1);
});
