import { InputError } from "@knight/core";
import type { z } from "zod";

type Issue = z.core.$ZodIssue;
type Path = readonly PropertyKey[];

const LONGEST_NAME = 60;
const WRONG_TYPE = ["invalid_type", "custom"];

/** Checks `value`, and throws an InputError that names the first field at fault. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  // A misspelt field is both unknown and missing, and the first is the more helpful to hear.
  throw errorOf(issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0], [], value);
}

function errorOf(issue: Issue, outer: Path, value: unknown): InputError {
  const path = [...outer, ...issue.path];
  if (issue.code === "unrecognized_keys") {
    const field = fieldName([...path, issue.keys[0].slice(0, LONGEST_NAME)]);
    return new InputError("invalid", `\`${field}\` is not a known field. /docs lists the fields.`, { field });
  }
  if (issue.code === "invalid_union") {
    // If the value has the type of one alternative, that one knows best what is wrong.
    const fitting = issue.errors.find(([first]) => !WRONG_TYPE.includes(first.code) || first.path.length > 0);
    if (fitting) return errorOf(fitting[0], path, value);
  }
  const field = fieldName(path);
  if (valueAt(value, path) === undefined) return required(field);
  const cause = issue.message.replace(/^(Invalid (input|option)|Too (big|small)): /, "");
  return new InputError("invalid", `\`${field}\` is not valid: ${cause}.`, { field });
}

function fieldName(path: Path): string {
  return path
    .map((key, depth) => (typeof key === "number" ? `[${key}]` : `${depth ? "." : ""}${String(key)}`))
    .join("");
}

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value instanceof Object ? Reflect.get(value, key) : undefined), root);
}

/** Runs `read`, and gives an InputError from it the field that `rename` makes of its own. */
export function renamingField<T>(rename: (field?: string) => string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { code, message, line, column, field } = error;
    throw new InputError(code, message, { line, column, field: rename(field) });
  }
}

/** Runs `read` on a part of the input, whose fields are inside `outer`. */
export function within<T>(outer: string, read: () => T): T {
  return renamingField((field) => (field ? `${outer}.${field}` : outer), read);
}

/** The one of `fields` that the input has. */
export function theGiven<Input, Field extends keyof Input & string>(input: Input, fields: readonly Field[]) {
  const given = fields.flatMap((field) => {
    const value = input[field];
    return value === undefined ? [] : [{ field, value }];
  });
  if (given.length < 2) return given.at(0);
  throw new InputError("conflict", `Give \`${given[0].field}\` or \`${given[1].field}\`, not both.`, {
    field: given[1].field,
  });
}

export const required = (field: string): InputError => new InputError("empty", `\`${field}\` is required.`, { field });
