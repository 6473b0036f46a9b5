import { constants } from "node:os";
import type { Figure } from "@knight/core";
import { createModel, entriesOf } from "@knight/editor";
import { entryOf } from "@knight/editor/answer";
import { Analyst } from "./analyst.js";
import { describeFile, perform, rescue } from "./disk/effects.js";
import { Session } from "./session.js";
import { followCursor } from "./state/layout.js";
import { enter } from "./state/moves.js";
import { initialState, isUnsaved, noting, type State } from "./state/state.js";
import type { Input } from "./terminal/input.js";
import { listen, openKeyboard } from "./terminal/keyboard.js";
import { lookOf } from "./terminal/look.js";
import { Screen } from "./terminal/screen.js";
import { frameOf } from "./views/frame.js";

export interface EditorOptions {
  readonly mode: "edit" | "play";
  /** Default: an empty chessboard. */
  readonly entries?: readonly Figure[];
  /** Their file, which need not exist yet. */
  readonly path?: string;
  readonly ascii?: boolean;
  readonly hideMoves?: boolean;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

function firstState({ mode: asked, entries: figures = [], path, ascii = false, hideMoves }: EditorOptions): State {
  const entries = figures.map(entryOf);
  const mode = entries[0]?.path ? "tours" : asked;
  const seed = Math.floor(Math.random() * 2 ** 30);
  const model = createModel({ mode, entries, seed, showsMoves: !hideMoves, showsLevel: true });
  const { file, notes } = path === undefined ? { file: null, notes: [] } : describeFile(path, entriesOf(model));
  const window = Screen.sizeOf(process.stdout);
  const state = enter(initialState({ model, file, window, look: lookOf(process.env, ascii) }), mode);
  return followCursor(notes.length > 0 ? noting(state, notes.join(" ")) : state);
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
      ask: (question) => analyst.ask(question),
      writeExport: (job) => analyst.writeExport(job),
      perform,
      draw: (now) => screen.draw(frameOf(now)),
      quit: () => resolve(leave()),
    });
    const leave = (): void => {
      session.end();
      stopListening();
      stdout.off("resize", redraw);
      process.off("exit", abandon).off("uncaughtException", crash).off("SIGTSTP", suspend).off("SIGCONT", resume);
      for (const signal of SIGNALS) process.off(signal, interrupt);
      screen.restore();
      stdin.destroy();
    };
    const abandon = (): void => {
      // After a hang-up the terminal may refuse everything, so the board goes first.
      const report = isUnsaved(session.state) ? rescue(session.state) : "";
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
    const suspend = (): void => {
      screen.restore();
      process.kill(process.pid, "SIGSTOP");
    };
    const resume = (): void => {
      screen.takeOver();
      redraw();
    };
    const take = (inputs: readonly Input[]): void => {
      const stop = inputs.findIndex((input) => input.type === "key" && input.key === "ctrl+c");
      session.dispatch(stop < 0 ? inputs : inputs.slice(0, stop));
      if (stop >= 0) interrupt("SIGINT");
    };

    const stopListening = listen(stdin, take);
    stdin.once("end", () => interrupt("SIGHUP"));
    stdout.on("resize", redraw);
    process.on("exit", abandon).on("uncaughtException", crash).on("SIGTSTP", suspend).on("SIGCONT", resume);
    for (const signal of SIGNALS) process.on(signal, interrupt);
    // Outside this function, so that even an error in the first frame goes to `crash`.
    process.nextTick(redraw);
    analyst.warmUp();
  }).finally(() => analyst.close());
}
