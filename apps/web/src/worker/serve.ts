// The worker's side of the conversation. It is given one request at a time.
import type { Language, Limits, Progress } from "@knight/core";

/** A failure is null if the worker could not load the means to word it. */
export type Reply<Output> =
  | { readonly progress: Progress }
  | { readonly output: Output }
  | { readonly failure: string | null; readonly isComplaint?: boolean };

interface Request {
  readonly task: string;
  readonly input: never;
  readonly lang: Language;
}

/** A tablet ends a page that takes much more. Work that needs more gives up, and says so. */
const MEMORY_MB = 768;

const reply = (message: Reply<unknown>): void => postMessage(message);

export function serve(tasks: Readonly<Record<string, (input: never, limits: Limits) => unknown>>): void {
  addEventListener("message", async ({ data: { task, input, lang } }: MessageEvent<Request>) => {
    // WebKit runs a worker's entry again if a task imports from it, so the entry must hold nothing of core.
    const speaker = await import("./speak.js").catch(() => null);
    if (!speaker) return reply({ failure: null });
    try {
      await speaker.speak(lang, task);
      // A task hands these on to core, so each of its messages is in the language.
      const options = { lang, memoryMb: MEMORY_MB, onProgress: (progress: Progress) => reply({ progress }) };
      reply({ output: await tasks[task](input, options) });
    } catch (error) {
      reply({ failure: speaker.messageOf(error), isComplaint: speaker.isComplaint(error) });
    }
  });
}
