import { z } from "zod";
import type { Context } from "../work/context.js";
import { validate } from "../work/validate.js";
import type { Body, Format } from "./formats.js";

export interface Result<Answer = object> {
  /** The answer as JSON. */
  readonly answer: Answer;
  /** The answer in another of the operation's formats, or undefined if that one cannot show it. */
  readonly show?: (format: Format) => Body | Promise<Body> | undefined;
}

interface Description {
  readonly summary: string;
  readonly description?: string;
  /** Default: post. */
  readonly method?: "get";
  /** The first is the default. */
  readonly formats: readonly Format[];
  /** The field that a body of plain text fills. */
  readonly textField?: string;
  /** Whether, on a small board, it checks its limits often enough to be tried on the event loop. */
  readonly inline?: boolean;
}

/** A route under /v1. Its `input` both validates requests and describes them. */
export interface Operation extends Description {
  readonly input: z.ZodObject;
  readonly output: z.ZodType;
  readonly example: object;
  read(fields: Readonly<Record<string, unknown>>): {
    readonly common: Common;
    readonly run: (context: Context) => Result;
  };
}

export const limitFields = {
  timeoutMs: z.number().min(0).optional().describe("Give up after this long, with the status `unknown`."),
  memoryMb: z.number().min(1).optional().describe("Give up when the tables of a count or a proof outgrow this."),
};

type Common = z.output<z.ZodObject<typeof limitFields>> & { readonly format?: Format };

/** Arrays may be read-only, as core's are. */
type Loosely<T> = T extends object ? { readonly [Key in keyof T]: Loosely<T[Key]> } : T;

export function defineOperation<Input extends z.ZodObject, Output extends z.ZodType<object>>(
  spec: Description & {
    readonly input: Input;
    readonly output: Output;
    readonly example: z.input<Input>;
    readonly run: (input: z.output<Input>, context: Context) => Result<Loosely<z.output<Output>> & object>;
  },
): Operation {
  const format = z.enum(spec.formats).optional().describe("The form of the answer. It overrides `Accept`.");
  const common = z.object({ ...limitFields, format });
  return {
    ...spec,
    input: z.strictObject({ ...spec.input.shape, ...common.shape }),
    read({ timeoutMs, memoryMb, format, ...own }) {
      const input = validate(spec.input, own);
      return { common: validate(common, { timeoutMs, memoryMb, format }), run: (context) => spec.run(input, context) };
    },
  };
}
