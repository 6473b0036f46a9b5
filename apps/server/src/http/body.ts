import { grouped } from "@knight/core/internal";
import type { Request, Response } from "express";
import { refusal } from "../problem.js";
import type { Payload } from "../work/payload.js";

const JSON_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)/i;
const FORM_TYPE = /^application\/x-www-form-urlencoded/i;
const TEXT_TYPE = /^(text\/|application\/(octet-stream|x-chess-pgn|vnd\.chess-pgn))/i;

/** Bodies past this size count towards the total that is held at once. */
const SMALL_BYTES = 16_384;
const LARGEST_BODIES_HELD = 32;

/** Reads bodies as bytes. It parses none, since a large one would hold up the event loop. */
export class BodyReader {
  private readonly maxBytes: number;
  private heldBytes = 0;

  constructor(maxBytes: number) {
    this.maxBytes = maxBytes;
  }

  async read(request: Request, response: Response): Promise<Payload> {
    const {
      "content-type": type = "text/plain",
      "content-encoding": encoding = "identity",
      "content-length": length,
    } = request.headers;
    const label = JSON_TYPE.test(type) ? "json" : FORM_TYPE.test(type) ? "form" : "text";
    if (label === "text" && !TEXT_TYPE.test(type)) {
      throw refusal(415, "media-type", "`Content-Type` must be application/json, or text/plain for a board alone.");
    }
    if (encoding !== "identity") throw refusal(415, "media-type", "Send the body without a `Content-Encoding`.");
    if (Number(length) > this.maxBytes) throw this.tooLarge();
    return { body: await this.collect(request, response), label, query: queryOf(request) };
  }

  private collect(request: Request, response: Response): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      let bytes = 0;
      let held = 0;
      const refuse = (error: Error): void => {
        // The rest is read and dropped: closing now would lose the refusal for a client that is still sending.
        request.off("data", take);
        chunks.length = 0;
        reject(error);
      };
      const take = (chunk: Buffer): void => {
        chunks.push(chunk);
        bytes += chunk.length;
        if (bytes > this.maxBytes) refuse(this.tooLarge());
        if (bytes > this.maxBytes || bytes <= SMALL_BYTES) return;
        if (held === 0) response.once("close", () => (this.heldBytes -= held));
        this.heldBytes += bytes - held;
        held = bytes;
        if (this.heldBytes > LARGEST_BODIES_HELD * this.maxBytes) {
          refuse(refusal(503, "busy", "Too many large requests are in progress."));
        }
      };
      request.on("data", take);
      request.on("end", () => resolve(Buffer.concat(chunks.splice(0))));
      request.on("error", () => reject(refusal(400, "syntax", "The body was cut short.")));
    });
  }

  private tooLarge(): Error {
    return refusal(413, "too-large", `The body may have up to ${grouped(this.maxBytes)} bytes.`);
  }
}

function queryOf({ url }: Request): string {
  const mark = url.indexOf("?");
  return mark < 0 ? "" : url.slice(mark + 1);
}
