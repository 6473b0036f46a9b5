// The worker's side of the conversation. It is given one request at a time.
import { type Language, type Limits, loadLanguage, type Progress } from "@knight/core";
import { loadFirstWords } from "@knight/core/internal";
import { speakIn } from "@knight/editor/say";
import { isComplaint, messageOf } from "../platform/failure.js";

/** A failure is null if the worker could not load the means to word it. */
export type Reply<Output> =
  | { readonly progress: Progress }
  | { readonly output: Output }
  | { readonly failure: string | null; readonly isComplaint?: boolean };

export interface Request {
  readonly task: string;
  readonly input: never;
  readonly lang: Language;
}

type TaskTable = Readonly<Record<string, (input: never, limits: Limits) => unknown>>;

/** A tablet ends a page that takes much more. Work that needs more gives up, and says so. */
const MEMORY_MB = 768;

const reply = (message: Reply<unknown>): void => postMessage(message);

export function responderFor(tasks: TaskTable): (event: MessageEvent<Request>) => Promise<void> {
  return async ({ data: { task, input, lang } }) => {
    try {
      // Play asks only for answers, and those read and write no file.
      await (task === "answer" ? loadFirstWords : loadLanguage)(lang);
      speakIn(lang);
      // A task hands these on to core, so each of its messages is in the language.
      const options = { lang, memoryMb: MEMORY_MB, onProgress: (progress: Progress) => reply({ progress }) };
      reply({ output: await tasks[task](input, options) });
    } catch (error) {
      reply({ failure: messageOf(error), isComplaint: isComplaint(error) });
    }
  };
}
