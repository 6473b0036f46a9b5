import { ALL_RULES, refuseOtherRules } from "@knight/core/internal";
import { z } from "zod";
import type { Context } from "../work/context.js";
import { type Fields, isFields } from "../work/payload.js";
import { validate } from "../work/validate.js";
import { boardObject } from "./fields.js";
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
  read(fields: Fields): {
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
  const whole = z.strictObject({ ...spec.input.shape, ...common.shape });
  return {
    ...spec,
    input: whole,
    read(fields) {
      const { timeoutMs, memoryMb, format, ...own } = tidied(withoutIdleRules(fields, whole), whole);
      const input = validate(spec.input, own);
      return { common: validate(common, { timeoutMs, memoryMb, format }), run: (context) => spec.run(input, context) };
    },
  };
}

/** An operation with no field for a rule refuses it by name, unless it changes nothing, as "knight" does. */
function withoutIdleRules(fields: Fields, { shape }: z.ZodObject): Fields {
  const others = ALL_RULES.filter((rule) => Object.hasOwn(fields, rule) && !Object.hasOwn(shape, rule));
  if (others.length === 0) return fields;
  refuseOtherRules(fields, Object.keys(shape), "This operation");
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !others.some((rule) => rule === name)));
}

/** A known field that is null was left out. With no `board`, a board's own fields may stand in its place. */
function tidied(fields: Fields, { shape }: z.ZodObject): Fields {
  const { rows, cols, knight, pawns, blocked, guards, ...rest } = fields;
  const isBare = "board" in shape && !("board" in fields) && (rows ?? cols ?? knight ?? pawns) !== undefined;
  const given = withoutNulls(
    isBare ? { ...rest, board: { rows, cols, knight, pawns, blocked, guards } } : fields,
    shape,
  );
  return isFields(given.board) ? { ...given, board: withoutNulls(given.board, boardObject.shape) } : given;
}

export function withoutNulls(fields: Fields, known: object): Fields {
  return Object.fromEntries(
    Object.entries(fields).filter(([name, value]) => value !== null || !Object.hasOwn(known, name)),
  );
}
