import { InputError } from "@knight/core";
import type { Entry } from "@knight/editor";
import { useLayoutEffect, useMemo } from "react";
import { wholeNumber } from "../../links/values.js";
import { amend } from "../../platform/place.js";
import { usePlayerId } from "../../players/players.js";
import * as say from "../../say.js";
import { type Book, firstOpen } from "./progress.js";

/** From 0: the puzzle that the address's `at` asks for, or else the player's first that is not solved. */
export function usePlaceInSet(entries: readonly Entry[], number: string | undefined, book?: Book): number {
  const count = entries.length;
  const asked = wholeNumber("at", number);
  if (asked !== undefined && (asked < 1 || asked > count)) {
    throw new InputError("invalid", () => say.complaint.noSuchPuzzle({ number: asked, count }));
  }
  const at = useMemo(() => (asked ? asked - 1 : firstOpen(entries, book)), [asked, entries, book, usePlayerId()]);
  // Without its number in the address, a reload would leave a puzzle that has just been solved.
  useLayoutEffect(() => {
    if (count > 1 && !asked) amend({ at: String(at + 1) }, "replace");
  }, [entries, asked, at]);
  return at;
}
