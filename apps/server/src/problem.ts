import { STATUS_CODES } from "node:http";
import { InputError } from "@knight/core";
import { withoutAdviceOn } from "@knight/core/internal";
import { z } from "zod";

export const PROBLEM_TYPE = "application/problem+json";

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string().describe("What is wrong, where, and what was expected."),
    code: z.string().describe("The kind of fault, for programs to switch on."),
    field: z.string().optional().describe("The field at fault, such as `halves.top`."),
    line: z.int().optional().describe("Where in that field's text, counted from 1."),
    column: z.int().optional(),
  })
  .meta({ id: "Problem", description: "An error, as RFC 9457 lays it out." });

export type Problem = z.output<typeof problemSchema>;
type Place = Pick<Problem, "field" | "line" | "column">;

export function problem(status: number, code: string, detail: string, { field, line, column }: Place = {}): Problem {
  return { type: "about:blank", title: STATUS_CODES[status] ?? "Error", status, detail, code, field, line, column };
}

/** A request that the service will not answer, for a reason other than its input. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(refused: Problem) {
    super(refused.detail);
    this.problem = refused;
  }
}

export const refusal = (status: number, code: string, detail: string): Refusal =>
  new Refusal(problem(status, code, detail));

/** Says nothing of the cause, which goes to the log. */
export const INTERNAL_PROBLEM = problem(500, "internal", "The service failed. Its log has the cause.");

/** The problem document for an error that the caller caused. Any other error is thrown again. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error.problem;
  if (!(error instanceof InputError)) throw error;
  const status = error.code === "too-large" ? 413 : error.code === "impossible" ? 422 : 400;
  // The service takes no font.
  if (error.field === "font") return problem(status, error.code, withoutAdviceOn(["font"], error.message));
  return problem(status, error.code, error.message, error);
}
