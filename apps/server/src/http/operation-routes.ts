import type { Express, Request, Response } from "express";
import { type Format, mediaType } from "../operations/formats.js";
import { OPERATIONS } from "../operations/index.js";
import type { BodyReader } from "./body.js";
import { allowOnly, clientGone, send } from "./send.js";
import type { Service } from "./service.js";

const REGISTERED_PGN_TYPE = "application/vnd.chess-pgn";
const MOST_NOTES = 5;
const LONGEST_NOTE = 200;

export function addOperationRoutes(app: Express, { lanes }: Service, bodies: BodyReader): void {
  for (const [operation, { method = "post", formats }] of Object.entries(OPERATIONS)) {
    const answer = async (request: Request, response: Response): Promise<void> => {
      const call = { ...(await bodies.read(request, response)), operation, accepted: accepted(request, formats) };
      const { type, body, status, notes } = await lanes.answer(call, () => clientGone(response));
      response.vary("Accept");
      if (status) response.setHeader("Knight-Status", status);
      if (notes.length > 0) response.setHeader("Knight-Note", notes.slice(0, MOST_NOTES).map(headerText));
      send(response, 200, type.startsWith("text/") ? `${type}; charset=utf-8` : type, body);
    };
    app.route(`/v1/${operation}`)[method](answer).all(allowOnly(method.toUpperCase()));
  }
}

function accepted(request: Request, formats: readonly Format[]): Format | undefined {
  const { accept = "*/*" } = request.headers;
  if (accept === "*/*" || accept === "") return formats[0];
  const best = request.accepts([...formats.map((format) => mediaType(format)), REGISTERED_PGN_TYPE]);
  const type = best === REGISTERED_PGN_TYPE ? mediaType("pgn") : best;
  return formats.find((format) => mediaType(format) === type);
}

const headerText = (note: string): string => note.slice(0, LONGEST_NOTE).replace(/[^ -~]/g, "?");
