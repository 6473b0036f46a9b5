import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { expect, vi } from "vitest";

const pointer = (...keys) => keys.map((key) => key.replaceAll("/", "~1")).join("/");

export const until = (condition) => vi.waitUntil(condition, { timeout: 100_000, interval: 25 });

/** By the text of their document. Most services have the same one, and compiling its schemas is slow. */
const validators = new Map();

/** A client that checks every answer against the service's own OpenAPI document. */
export async function clientOf(url) {
  const text = await (await fetch(`${url}/openapi.json`)).text();
  const document = JSON.parse(text);
  if (!validators.has(text))
    validators.set(
      text,
      addFormats(new Ajv({ strict: false, inlineRefs: false, code: { optimize: false } })).addSchema(document, "api"),
    );
  const ajv = validators.get(text);

  function expectDocumented(method, path, { status, type, body }) {
    const route = path.split("?")[0].replace(/^\/v1\/jobs\/[^/]+/, "/v1/jobs/{id}");
    const operation = document.paths[route]?.[method];
    let schema = "components/schemas/Problem";
    if (operation) {
      const { $ref = `#/${pointer("paths", route, method, "responses", `${status}`)}` } =
        operation.responses[status] ?? {};
      const response = $ref
        .split("/")
        .slice(1)
        .reduce((node, key) => node[key.replaceAll("~1", "/")], document);
      expect(response, `${method} ${route} documents ${status}`).toBeDefined();
      expect(Object.keys(response.content ?? { "": null })).toContain(type);
      schema = `${$ref.slice(2)}/${pointer("content", type, "schema")}`;
    }
    if (!/[/+]json$/.test(type)) return;
    const validate = ajv.getSchema(`api#/${encodeURI(schema)}`);
    expect(validate(body) || validate.errors).toBe(true);
  }

  /** A string or bytes is sent as plain text, and anything else as JSON. */
  async function request(method, path, input, headers = {}, signal = undefined) {
    const isText = typeof input === "string" || input instanceof Uint8Array;
    const response = await fetch(url + path, {
      method: method.toUpperCase(),
      headers:
        input === undefined ? headers : { "content-type": isText ? "text/plain" : "application/json", ...headers },
      body: isText ? input : JSON.stringify(input),
      signal,
    });
    const type = response.headers.get("content-type")?.split(";")[0] ?? "";
    const bytes = Buffer.from(await response.arrayBuffer());
    const body = /[/+]json$/.test(type) ? JSON.parse(bytes) : bytes.toString();
    const answer = { status: response.status, headers: response.headers, type, body };
    expectDocumented(method, path, answer);
    return answer;
  }

  const get = (path, headers) => request("get", path, undefined, headers);
  const post = (...args) => request("post", ...args);
  return {
    document,
    request,
    get,
    post,
    submit: async (operation, input) => (await post("/v1/jobs", { operation, input })).body.id,
    /** Waits for a job to be in one of the states. */
    job: (id, states = ["done", "failed", "cancelled"]) =>
      until(async () => {
        const { body } = await get(`/v1/jobs/${id}`);
        return states.includes(body.state) && body;
      }),
    /** Waits for a line of /metrics. */
    metric: (line) => until(async () => (await get("/metrics")).body.split("\n").includes(line)),
  };
}
