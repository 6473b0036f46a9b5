import { CommanderError } from "commander";
import { EXIT } from "./exit-status.js";
import { say } from "./io/status.js";
import { errorCode } from "./io/system-error.js";
import { createProgram } from "./program.js";
import { respell } from "./text/respell.js";

export async function main(args: readonly string[]): Promise<void> {
  const { program, words } = createProgram(args);
  try {
    await program.parseAsync(words, { from: "user" });
  } catch (error) {
    const flags = program.commands.flatMap(({ options }) => options.flatMap(({ long }) => long ?? []));
    // Ends at once: standard input may still be open.
    process.exit(report(error, new Set(flags)));
  }
}

/** Says what went wrong, and gives the exit status. */
function report(error: unknown, flags: ReadonlySet<string>): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (errorCode(error) === "EPIPE") return Number(process.exitCode ?? EXIT.done);
  // Each bundle has its own copy of core's classes, so errors are known by name.
  const { name, message, stack } = error instanceof Error ? error : new Error(String(error));
  if (name === "InputError" || name === "GaveUpError") {
    say(`knight: ${respell(message, flags)}`);
    return name === "InputError" ? EXIT.badInput : EXIT.gaveUp;
  }
  if (/allocation failed/i.test(message)) {
    say("knight: Gave up: the machine is out of memory.");
    return EXIT.gaveUp;
  }
  const where = process.env.KNIGHT_DEBUG ? stack : "Set KNIGHT_DEBUG=1 to see where.";
  say(`knight: This is a bug in Knight: ${message}\n${where}`);
  return EXIT.bug;
}
