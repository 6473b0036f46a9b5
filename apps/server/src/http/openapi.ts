import { grouped } from "@knight/core/internal";
import { z } from "zod";
import {
  createDocument,
  type ZodOpenApiOperationObject,
  type ZodOpenApiPathsObject,
  type ZodOpenApiResponseObject,
} from "zod-openapi";
import type { Config } from "../config.js";
import { JOBS_STATUSES, jobSchema } from "../jobs/job.js";
import { JOB_KINDS } from "../jobs/kinds.js";
import { mediaType } from "../operations/formats.js";
import { OPERATIONS } from "../operations/index.js";
import type { Operation } from "../operations/operation.js";
import { PROBLEM_TYPE, problemSchema } from "../problem.js";
import { ANSWERS, typedJob } from "./answer-schemas.js";

const REFUSALS = {
  400: "The input is wrong. `field` says where.",
  401: "The key is missing or wrong.",
  404: "There is no such job, or it has expired.",
  406: "`Accept` allows no format of this answer.",
  412: "The page does not meet `If-Match` or `If-Unmodified-Since`.",
  413: "The body, the board or the answer is past a limit.",
  415: "The body is neither JSON nor text.",
  422: "The request is well formed, but nothing can meet it.",
  429: "The rate limit is used up. See `Retry-After`.",
  500: "The service failed.",
  503: "The service is busy, or its job store is down or full. See `Retry-After`.",
};

function refusals(...statuses: (keyof typeof REFUSALS)[]): Record<string, ZodOpenApiResponseObject> {
  const content = { [PROBLEM_TYPE]: { schema: problemSchema } };
  return Object.fromEntries(statuses.map((status) => [status, { description: REFUSALS[status], content }]));
}

const json = (description: string, schema: z.ZodType) => ({ description, content: { "application/json": { schema } } });
const other = (description: string, type: string) => ({ description, content: { [type]: { schema: z.string() } } });

const BYTES = z.string().meta({ format: "binary" });

const ANSWER_HEADERS = z.object({
  "Knight-Status": z.string().optional().describe("The answer's `status`, whatever its format."),
  "Knight-Note": z.string().optional().describe("Something that was ignored or assumed in reading the input."),
});

function describeOperation(name: string, operation: Operation): ZodOpenApiOperationObject {
  const { summary, description, input, example, formats, method, textField } = operation;
  const answer = json("The answer, whether yes, no or unknown.", ANSWERS[name]);
  const shown = formats
    .filter((format) => format !== "json")
    .map((format) => [mediaType(format), { schema: format === "png" || format === "pdf" ? BYTES : z.string() }]);
  const text = textField && {
    "text/plain": { schema: z.string().describe(`The \`${textField}\` alone. The other fields go in the query.`) },
  };
  return {
    operationId: name,
    tags: ["Operations"],
    summary,
    description,
    ...(method === "get"
      ? { requestParams: { query: input } }
      : { requestBody: { required: true, content: { "application/json": { schema: input, example }, ...text } } }),
    responses: {
      200: { ...answer, headers: ANSWER_HEADERS, content: { ...answer.content, ...Object.fromEntries(shown) } },
      ...refusals(400, 401, 406, 413, 415, 422, 429, 500, 503),
    },
  };
}

function jobPaths(): ZodOpenApiPathsObject {
  const tags = ["Jobs"];
  const requests = Object.entries(JOB_KINDS).map(([name, { input }]) =>
    z.strictObject({ operation: z.literal(name), input }).meta({ title: name }),
  );
  const example = { operation: "count", input: { board: "6x7", closed: true } };
  const onJob = (operationId: string, summary: string, responses: object): ZodOpenApiOperationObject => ({
    operationId,
    tags,
    summary,
    requestParams: { path: z.object({ id: jobSchema.shape.id }) },
    responses: { ...responses, ...refusals(400, 401, 404, 429, 500, 503) },
  });
  return {
    "/v1/jobs": {
      post: {
        operationId: "submitJob",
        tags,
        summary: "Start a long count, a batch, a large pack, or any operation that answers in JSON",
        requestBody: { required: true, content: { "application/json": { schema: z.union(requests), example } } },
        responses: {
          202: { ...json("The job is accepted.", typedJob), headers: z.object({ Location: z.string() }) },
          ...refusals(400, 401, 413, 415, 422, 429, 500, 503),
        },
      },
    },
    "/v1/jobs/{id}": {
      get: onJob("getJob", "Get a job's state, progress and result", { 200: json("The job.", typedJob) }),
      delete: onJob("cancelJob", "Cancel a job, unless it has finished", { 200: json("The job.", typedJob) }),
    },
    "/v1/jobs/{id}/events": {
      get: onJob("watchJob", "Follow a job as server-sent events", {
        200: other("The job as JSON, each time that it changes, until it finishes.", "text/event-stream"),
        204: { description: "`Last-Event-ID` says that the last event has been seen." },
      }),
    },
  };
}

function servicePaths(): ZodOpenApiPathsObject {
  const get = (operationId: string, summary: string, ok: ZodOpenApiResponseObject, more = {}, open = true) => ({
    get: { operationId, tags: ["Service"], summary, responses: { 200: ok, ...more }, ...(open && { security: [] }) },
  });
  const ready = z.object({ status: z.literal("ready"), jobs: z.enum(JOBS_STATUSES) });
  return {
    "/healthz": get("health", "Liveness", json("The process answers.", z.object({ status: z.literal("ok") }))),
    "/readyz": get("ready", "Readiness", json("The service takes requests.", ready), refusals(503)),
    "/metrics": get("metrics", "Metrics", other("In Prometheus's format.", "text/plain"), refusals(401), false),
    "/openapi.json": get("openapi", "This document", json("OpenAPI 3.1.", z.looseObject({}))),
    "/docs": get("docs", "This document as a page", other("It needs no network.", "text/html"), refusals(412)),
  };
}

function describeLimits({ maxBody, maxSquares, maxAnswer, timeout, maxTimeout, memory }: Config): string {
  return (
    `Here a body may have ${grouped(maxBody)} bytes, a board ${grouped(maxSquares)} squares and an answer ` +
    `${grouped(maxAnswer)}. A request has ${grouped(memory)} MB and ${grouped(Math.min(timeout, maxTimeout))} ms, ` +
    `or up to ${grouped(maxTimeout)} ms if it asks.`
  );
}

export function openApiDocument(config: Config): object {
  const operations = Object.entries(OPERATIONS).map(([name, operation]) => [
    `/v1/${name}`,
    { [operation.method ?? "post"]: describeOperation(name, operation) },
  ]);
  return createDocument({
    openapi: "3.1.0",
    info: {
      title: "Knight",
      version: "1",
      description: `Solve, count, make and draw knight's capture puzzles and tours.\n\n${describeLimits(config)}`,
      license: { name: "MIT", identifier: "MIT" },
    },
    servers: [{ url: "." }],
    components: { securitySchemes: { key: { type: "http", scheme: "bearer" } } },
    security: config.apiKey === undefined ? [] : [{ key: [] }],
    paths: { ...Object.fromEntries(operations), ...jobPaths(), ...servicePaths() },
  });
}
