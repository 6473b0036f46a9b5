import { anyMaker, draftPuzzles, PuzzleMerger } from "@knight/core/internal";
import { z } from "zod";
import { limitFields, withoutNulls } from "../operations/operation.js";
import { packFields, puzzle, readPack, underKey } from "../operations/packs.js";
import { Context, type Occasion } from "../work/context.js";
import { validate } from "../work/validate.js";
import { type JobKind, ranges } from "./kind.js";

const request = z.strictObject({
  ...packFields,
  key: z.boolean().optional().describe("Whether the solutions are given. Default: true."),
  ...limitFields,
});
/** A job queued without `varied` was promised the puzzles that its seed gave before runs compared move graphs. */
const part = z.object({ request, from: z.int(), to: z.int(), varied: z.boolean().optional() });
const drafts = z.array(z.object({ puzzle, key: z.string(), graph: z.number().optional() }).nullable());

function optionsOf(input: z.output<typeof request>, occasion: Occasion) {
  const context = new Context(occasion, input);
  return { ...readPack(input, context), ...context.limits };
}

/** Parts draft ranges of the pack, and the merge replaces any repeats, just as `generate` does in one process. */
export const packJob: JobKind = {
  input: request,

  split(fields, occasion) {
    const input = validate(request, withoutNulls(fields, request.shape));
    const options = optionsOf(input, occasion);
    // Refuses a pack that is soon seen to be impossible.
    new PuzzleMerger({ ...options, timeoutMs: undefined }, anyMaker);
    const seeded = { ...input, seed: options.seed };
    return {
      parts: ranges(input.count ?? 1).map((range) => ({ request: seeded, ...range, varied: true })),
      merge: seeded,
    };
  },

  part(fields, occasion) {
    const { request: input, from, to, varied } = validate(part, fields);
    const made = draftPuzzles(optionsOf(input, occasion), from, to);
    return varied ? made : made.map((draft) => draft && { ...draft, graph: undefined });
  },

  merge(fields, results, occasion) {
    const input = validate(request, fields);
    const merger = new PuzzleMerger(optionsOf(input, occasion), anyMaker);
    return underKey(
      input,
      results.flatMap((result) => drafts.parse(result)).map((draft) => merger.add(draft)),
    );
  },
};
