import { constants } from "node:os";
import type { Board } from "@knight/core";
import { Analyst } from "./analysis/analyst.js";
import { describeFile, perform, rescue } from "./files.js";
import { Session } from "./session.js";
import { blankBoard, expectEditable } from "./state/drawing.js";
import { isUnsaved } from "./state/history.js";
import { followCursor } from "./state/layout.js";
import { startPlaying } from "./state/navigation.js";
import { initialState, noting, type State } from "./state/state.js";
import type { Input } from "./terminal/input.js";
import { listen, openKeyboard } from "./terminal/keyboard.js";
import { lookOf } from "./terminal/look.js";
import { Screen } from "./terminal/screen.js";
import { frameOf } from "./views/frame.js";

export interface EditorOptions {
  readonly mode: "edit" | "play";
  /** `path` is the board's file, which need not exist yet. Default: an empty chessboard. */
  readonly source?: { readonly board: Board; readonly path?: string };
  readonly ascii?: boolean;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

function firstState({ mode, source, ascii = false }: EditorOptions): State {
  const board = source?.board ?? blankBoard({ rows: 8, cols: 8 });
  expectEditable(board);
  const { file, notes } = source?.path === undefined ? { file: null, notes: [] } : describeFile(source.path, board);
  const fresh = initialState({
    board,
    file,
    window: Screen.sizeOf(process.stdout),
    look: lookOf(process.env, ascii),
    seed: Math.floor(Math.random() * 2 ** 30),
  });
  const state = notes.length > 0 ? noting(fresh, notes.join(" ")) : fresh;
  return followCursor(mode === "play" ? startPlaying(state) : state);
}

/** Runs the editor on this process's terminal until the user quits. However it ends, the terminal is restored. */
export async function runEditor(options: EditorOptions): Promise<void> {
  const { stdout, stderr } = process;
  const state = firstState(options);
  const stdin = openKeyboard();
  const analyst = new Analyst(new URL("./editor-worker.js", import.meta.url));
  const screen = new Screen(stdin, stdout);

  await new Promise<void>((resolve, reject) => {
    const session = new Session(state, {
      ask: (question, signal) => analyst.ask(question, signal),
      perform,
      draw: (now) => screen.draw(frameOf(now)),
      quit: () => resolve(leave()),
    });
    const leave = (): void => {
      session.end();
      stopListening();
      stdout.off("resize", redraw);
      process.off("exit", abandon).off("uncaughtException", crash);
      for (const signal of SIGNALS) process.off(signal, interrupt);
      screen.restore();
      stdin.destroy();
    };
    const abandon = (): void => {
      // After a hang-up the terminal may refuse everything, so the board goes first.
      const report = isUnsaved(session.state) ? rescue(session.state.board) : "";
      leave();
      stderr.write(report);
    };
    const interrupt = (signal: (typeof SIGNALS)[number]): never => process.exit(128 + constants.signals[signal]);
    const crash = (error: unknown): void => {
      abandon();
      reject(error);
    };
    const redraw = (): void => {
      screen.forget();
      session.dispatch([{ type: "resize", window: Screen.sizeOf(stdout) }]);
    };
    const take = (inputs: readonly Input[]): void => {
      const stop = inputs.findIndex((input) => input.type === "key" && input.key === "ctrl+c");
      session.dispatch(stop < 0 ? inputs : inputs.slice(0, stop));
      if (stop >= 0) interrupt("SIGINT");
    };

    const stopListening = listen(stdin, take);
    stdin.once("end", () => interrupt("SIGHUP"));
    stdout.on("resize", redraw);
    process.on("exit", abandon).on("uncaughtException", crash);
    for (const signal of SIGNALS) process.on(signal, interrupt);
    // Outside this function, so that even an error in the first frame goes to `crash`.
    process.nextTick(redraw);
    analyst.warmUp();
  }).finally(() => analyst.close());
}
