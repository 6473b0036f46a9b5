import { InputError } from "@knight/core";
import { inTurn } from "@knight/core/internal";
import { ask, type InputOf, type OutputOf } from "../../engine/ask.js";
import { messageOf } from "../../platform/failure.js";
import * as say from "../../say.js";
import { inOwnWords } from "../../ui/option-words.js";

/** What was pasted, dropped or chosen. */
export type Input = string | File;

export type Kind = InputOf<"readBoards">["kind"];

/** What came of some input. */
export interface Report {
  readonly text: string;
  readonly hasFailed: boolean;
}

/** Takes each input in turn, and puts together what is said of them. One that fails spoils no other, and is named. */
export async function takeEach(inputs: readonly Input[], take: (input: Input) => Promise<string>): Promise<Report> {
  const said: string[] = [];
  const failures: string[] = [];
  for (const input of inputs) {
    const name = inputs.length > 1 && input instanceof File ? `${input.name}: ` : "";
    try {
      said.push(name + (await take(input)));
    } catch (error) {
      const message = messageOf(error);
      const advice =
        message.includes("`kind`") && say.make.tryAsRoute({ open: say.make.open(), option: say.make.asRoute() });
      failures.push(name + inTurn(message, advice));
    }
  }
  // No field gives a reader a size.
  return {
    text: inOwnWords([...said, ...failures].join("\n"), { size: null, kind: null }),
    hasFailed: failures.length > 0,
  };
}

export const readBoards = (input: Input, kind?: Kind): Promise<OutputOf<"readBoards">> =>
  ask("readBoards", { input, kind }).output;

/** For where a tour cannot be shown. */
export function expectBoards(read: OutputOf<"readBoards">): OutputOf<"readBoards"> {
  if (read.tour) throw new InputError("invalid", say.make.isTour);
  return read;
}

/** A file's name as a title. */
export const titleOf = (input: Input): string => (input instanceof File ? input.name.replace(/\.\w+$/, "") : "");
