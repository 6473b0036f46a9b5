// Runs the built program in a real terminal: a tmux server that belongs to one test.
import { execFileSync, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { onTestFinished, vi } from "vitest";
import { KNIGHT } from "./knight.js";

export const hasTmux = spawnSync("tmux", ["-V"]).status === 0;

/** The editor's thread has a low priority, so a busy machine may keep it waiting long. This only ends a hang. */
export const HANG_MS = 240_000;

// The shell outlives the program, and reports how it ended and whether it left the terminal's settings as they were.
const SCRIPT = `before=$(stty -g)
sh -c 'echo $$ > pid; if [ "$PIPED" ]; then exec < "$PIPED"; fi; exec "$0" "$@"' "$@"
echo "ended with $?"
[ "$before" = "$(stty -g)" ] && echo "settings restored"
read line`;

export function inTmux(args, { cwd, env = {}, nodeArgs = [], piped = "" }) {
  const socket = `knight-test-${randomUUID()}`;
  const options = { encoding: "utf8", env: { ...process.env, LC_ALL: "C.UTF-8", TMPDIR: cwd, PIPED: piped, ...env } };
  const tmux = (...words) => execFileSync("tmux", ["-u", "-f", "/dev/null", "-L", socket, ...words], options);
  const command = ["sh", "-c", SCRIPT, "sh", process.execPath, ...nodeArgs, KNIGHT, ...args];
  tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", cwd, ...command);
  const socketFile = tmux("display-message", "-p", "#{socket_path}").trim();
  onTestFinished(() => {
    tmux("kill-server");
    rmSync(socketFile, { force: true });
  });

  const screen = () => tmux("capture-pane", "-p", "-J", "-S", "-");
  const look = (text) => {
    const shown = screen();
    if (shown.includes(text)) return shown;
    throw new Error(`Expected "${text}" on this screen:\n${shown}`);
  };
  return {
    tmux,
    keys: (...names) => tmux("send-keys", ...names),
    type: (text) => tmux("send-keys", "-l", text),
    sees: (text) => vi.waitFor(() => look(text), { timeout: HANG_MS, interval: 100 }),
    /** Whether the alternate screen is on, the mouse is reported, the cursor shows and lines wrap. */
    modes: () => tmux("display-message", "-p", "#{alternate_on} #{mouse_any_flag} #{cursor_flag} #{wrap_flag}").trim(),
  };
}
