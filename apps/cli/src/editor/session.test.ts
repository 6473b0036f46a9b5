import { answer } from "@knight/editor/answer";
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
    ask(question) {
      const cancel = vi.fn();
      return { cancel, findings: new Promise((resolve) => asked.push({ question, cancel, resolve })) };
    },
    writeExport: () => new Promise((resolve, reject) => asked.push({ resolve, reject })),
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
  expect(asked.map(({ cancel }) => cancel.mock.calls.length > 0)).toEqual([false]);
  send(" ");
  expect(asked.map(({ cancel }) => cancel.mock.calls.length > 0)).toEqual([true, false]);
  asked[0].resolve({ failure: "Cancelled." });
  await vi.runAllTimersAsync();
  expect(knownOf(session.state)).toEqual({});
});

test.for([
  ["resolve", 1],
  ["reject", 0],
])("quitting waits for an export, and is called off if that fails: %s", async ([end, quits]) => {
  const { asked, host, send } = start();
  send("x\rq");
  expect(host.quit).not.toHaveBeenCalled();
  asked[0][end](end === "resolve" ? [] : new Error("The disk is full."));
  await vi.runAllTimersAsync();
  expect(host.quit).toHaveBeenCalledTimes(quits);
});

test("keys typed ahead of a new puzzle are for that puzzle", async () => {
  const { asked, session, send } = start();
  send("g1l");
  send(" ");
  asked[0].resolve({ puzzle: editorOn("k--\n--p\n---").model.board });
  await vi.advanceTimersByTimeAsync(0);
  expect(piecesOf(session.state)).toBe("Na3 b3 c2");
});

test("but they do not wait long for one", async () => {
  const { host, send } = start();
  send("g4q");
  await vi.runAllTimersAsync();
  expect(host.quit).toHaveBeenCalledTimes(1);
});

test("the film runs at the chosen speed, and waits while a dialog is open", async () => {
  const { asked, session, send } = start();
  const stepAfter = async (keys, ms) => {
    send(keys);
    await vi.advanceTimersByTimeAsync(ms);
    return session.state.model.watch.step;
  };
  send("w");
  asked[0].resolve(answer(asked[0].question));
  expect([await stepAfter(" ", 500), await stepAfter("?", 5000), await stepAfter("?+", 400)]).toEqual([1, 1, 3]);
});
