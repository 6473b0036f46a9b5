import type { Tool } from "@knight/editor";
import { useRef } from "react";
import type { Brush } from "../../board/gestures.js";
import type { Dispatch } from "../../engine/use-model.js";
import { afterTap } from "../../platform/after-frame.js";

export function useBrush(tool: Tool, dispatch: Dispatch): Brush {
  const isDown = useRef(false);
  return {
    begin(square) {
      isDown.current = true;
      dispatch({ type: "begin-stroke", tool, square });
    },
    extend: (square) => dispatch({ type: "extend-stroke", square }),
    // The end of a stroke shows nothing, so it can wait. By then the next may have begun.
    end() {
      isDown.current = false;
      afterTap(() => isDown.current || dispatch({ type: "end-stroke" }));
    },
  };
}
