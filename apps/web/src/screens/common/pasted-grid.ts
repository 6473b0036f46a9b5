import { removeWithUndo } from "../../platform/removal.js";
import { asText } from "../../platform/shapes.js";
import { everyone } from "../../platform/storage.js";
import { fullNames, player } from "../../players/players.js";

/** The name under which Tours keeps the grid that it checks. Make hands a pasted tour over through it. */
export const PASTED_GRID = "grid";

/** The one before may have been typed by hand, so it can be put back. */
export function pasteGrid(text: string): void {
  const before = player.load(PASTED_GRID, asText)?.trim();
  if (before && before !== text.trim())
    removeWithUndo(everyone, fullNames([PASTED_GRID]), "The last grid was replaced.");
  player.save(PASTED_GRID, text);
}
