import type { ReactElement } from "react";
import { DialogBox } from "./dialog.js";
import { EditPanel } from "./edit-panel.js";
import type { ViewProps } from "./parts.js";
import { PlayPanel } from "./play-panel.js";
import { ToursPanel } from "./tours-panel.js";
import { WatchPanel } from "./watch-panel.js";

const PANELS = { edit: EditPanel, play: PlayPanel, watch: WatchPanel, tours: ToursPanel };

/** What stands beside the board: a question for the user, or else what the mode has to say. */
export function Panel({ state, known }: ViewProps): ReactElement {
  const { dialog, mode } = state;
  const ModePanel = PANELS[mode];
  return dialog && dialog.kind !== "help" ? <DialogBox dialog={dialog} /> : <ModePanel state={state} known={known} />;
}
