// A board too large for elements. While the view moves, the last picture moves with it, until the next is painted.
import type { Square } from "@knight/core";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Camera } from "./camera.js";
import { Piece } from "./piece.js";
import { paintInSlices } from "./slices.js";
import { unfolds, type View } from "./view.js";

/** Changes with the window's width and the colour scheme. Asking for the width in each render would force a layout. */
function useLook(): string {
  const [dark] = useState(() => matchMedia("(prefers-color-scheme: dark)"));
  const current = (): string => `${innerWidth} ${dark.matches}`;
  const [look, setLook] = useState(current);
  useEffect(() => {
    const onChange = (): void => setLook(current());
    dark.addEventListener("change", onChange);
    addEventListener("resize", onChange);
    return () => {
      dark.removeEventListener("change", onChange);
      removeEventListener("resize", onChange);
    };
  }, []);
  return look;
}

interface LargeBoardProps {
  readonly view: View;
  readonly label: string;
  readonly camera: Camera;
  readonly cursor: Square;
}

export function LargeBoard({ view, label, camera, cursor }: LargeBoardProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const unfolded = useRef<unknown>(null);
  const [painted, setPainted] = useState<{ readonly camera: Camera; readonly view?: View }>({ camera });
  const look = useLook();

  // A change of look changes the colours and the pixels.
  useEffect(() => {
    if (!canvas.current) return undefined;
    const stop = new AbortController();
    const isNew = unfolded.current !== view.scene.path;
    unfolded.current = view.scene.path;
    // An effect may run inside a render, and no other may begin there. This is still before the next frame.
    const onShown = (): void => queueMicrotask(() => flushSync(() => setPainted({ camera, view })));
    paintInSlices(canvas.current, { view, camera, unfolds: isNew && unfolds(view), onShown, signal: stop.signal });
    return () => stop.abort();
  }, [view, camera, look]);

  // The square that was touched shows its piece at once, while the canvas catches up.
  const isAhead = painted.view !== undefined && painted.view !== view;
  const { piece } = view.scene.faceOf(cursor);
  const place = (left: number, top: number): string =>
    `${(100 * (left - camera.left)) / camera.span}cqw ${(100 * (top - camera.top)) / camera.span}cqw`;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the board's keys work here
    <div className="large-board" role="application" aria-label={label} tabIndex={0}>
      <canvas
        ref={canvas}
        aria-busy={painted.view !== view || painted.camera !== camera}
        style={{
          translate: place(painted.camera.left, painted.camera.top),
          scale: String(painted.camera.span / camera.span),
        }}
      />
      <div
        className={`cursor ${isAhead ? "ahead" : ""}`}
        style={{ translate: place(cursor[1], cursor[0]), width: `${100 / camera.span}cqw` }}
      >
        {isAhead && piece && <Piece name={piece} />}
      </div>
      <p className="unseen" aria-live="polite">
        {view.describe(cursor)}
      </p>
    </div>
  );
}
