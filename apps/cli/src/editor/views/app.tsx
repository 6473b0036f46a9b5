import { Box } from "ink";
import type { ReactElement } from "react";
import { HEADER_ROWS, layoutOf, SMALLEST_WINDOW } from "../state/layout.js";
import type { State } from "../state/state.js";
import { DialogBox } from "./dialog.js";
import { EditPanel } from "./edit-panel.js";
import { Hints, Status } from "./footer.js";
import { Header } from "./header.js";
import { Help } from "./help.js";
import { Colour, Say, type ViewProps } from "./parts.js";
import { PlayPanel } from "./play-panel.js";
import { ToursPanel } from "./tours-panel.js";
import { WatchPanel } from "./watch-panel.js";

const PANELS = { edit: EditPanel, play: PlayPanel, watch: WatchPanel, tours: ToursPanel };

const isCramped = ({ window }: State): boolean =>
  window.rows < SMALLEST_WINDOW.rows || window.cols < SMALLEST_WINDOW.cols;

export const showsBoard = (state: State): boolean => !isCramped(state) && state.dialog?.kind !== "help";

/** The whole screen, with a gap where the board goes. */
export function App({ state, known }: ViewProps): ReactElement {
  const { window, dialog, look } = state;
  if (isCramped(state)) {
    return (
      <Say text={`The editor needs a window of ${SMALLEST_WINDOW.cols} columns and ${SMALLEST_WINDOW.rows} rows.`} />
    );
  }
  const { panel } = layoutOf(state);
  const Panel = PANELS[state.mode];
  return (
    <Colour value={look.colour}>
      <Box flexDirection="column" width={window.cols} height={window.rows}>
        <Header state={state} />
        <Box flexGrow={1} flexBasis={0} overflowY="hidden" alignItems="flex-start">
          {dialog?.kind === "help" ? (
            <Help mode={dialog.mode} />
          ) : (
            <Box flexDirection="column" marginLeft={panel.left} marginTop={panel.top - HEADER_ROWS} width={panel.cols}>
              {dialog ? <DialogBox dialog={dialog} /> : <Panel state={state} known={known} />}
            </Box>
          )}
        </Box>
        {dialog?.kind !== "help" && <Status state={state} known={known} />}
        <Hints state={state} />
      </Box>
    </Colour>
  );
}
