// The shapes that several operations answer with. The compiler checks each operation's result against its shape.
import { DIFFICULTIES } from "@knight/core";
import { REASON_KINDS } from "@knight/core/internal";
import { z } from "zod";
import { pair } from "./fields.js";

export const squares = z.array(pair);

export const difficulty = z.enum(DIFFICULTIES);

export const reason = z
  .object({
    kind: z.enum(REASON_KINDS),
    message: z.string(),
    squares,
    steps: z.array(z.object({ squares, move: z.enum(["taken", "ruled-out"]), message: z.string() })).optional(),
  })
  .meta({ id: "Reason", description: "Why there is no solution, in a form that a person can check on the board." });

export const solved = z.object({ status: z.literal("solved"), path: squares }).meta({ id: "Solved" });

export const unsolvable = z.object({ status: z.literal("unsolvable"), reason }).meta({ id: "Unsolvable" });

export const unknown = z
  .object({
    status: z.literal("unknown"),
    limit: z.enum(["time", "memory", "cancelled"]),
    message: z.string().optional(),
  })
  .meta({ id: "Unknown", description: "The work stopped at a limit. This says nothing about the board." });
