// A board under a finger, a mouse or a keyboard.
import { type Square, squareName } from "@knight/core";
import {
  type KeyboardEvent,
  lazy,
  type MouseEvent,
  type PointerEvent,
  type ReactElement,
  Suspense,
  useEffect,
  useRef,
  useState,
} from "react";
import * as say from "../say.js";
import { Button } from "../ui/button.js";
import { aspectOf, CENTRE, canZoom, isZoomed, moved, type Point, showing, squareAt, wholeBoard } from "./camera.js";
import { type Brush, Gestures, type Surface } from "./gestures.js";
import { cursorAfter, ZOOM_KEYS, ZOOM_STEP } from "./keys.js";
import { knightOf, MOST_SMALL_SIDE, SmallBoard } from "./small-board.js";
import type { View } from "./view.js";

const LargeBoard = lazy(async () => ({ default: (await import("./large-board.js")).LargeBoard }));

interface BoardProps {
  readonly view: View;
  /** When it changes, the knight appears in its place instead of sliding there. */
  readonly subject?: string;
  /** A tap, Enter, or the knight being dropped there. */
  readonly onPick?: (square: Square) => void;
  /** Whether a knight that is put back where it stood has picked that square. */
  readonly picksKnight?: boolean;
  /** With it, a pointer paints instead of picking. */
  readonly brush?: Brush;
  readonly isSolved?: boolean;
}

/** Each notch of a wheel is about 100. */
const ZOOM_A_WHEEL_UNIT = 1.003;
/** Where the styles keep a swipe from scrolling the page. */
const HELD_BY_A_FINGER = '.dragged, .picked [data-piece="knight"]';

function pointOf({ clientX, clientY }: { readonly clientX: number; readonly clientY: number }, frame: Element): Point {
  const { left, top, width, height } = frame.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

/** A board of another size starts with a new view and cursor. */
export function Board(props: BoardProps): ReactElement {
  return <SizedBoard key={`${props.view.size.rows}x${props.view.size.cols}`} {...props} />;
}

function SizedBoard({ view, subject, onPick, picksKnight, brush, isSolved }: BoardProps): ReactElement {
  const [size] = useState(view.size);
  const isSmall = Math.max(size.rows, size.cols) <= MOST_SMALL_SIDE;
  const [camera, setCamera] = useState(() => wholeBoard(size));
  const [cursor, setCursor] = useState<Square>(() => (isSmall && knightOf(view)) || [0, 0]);
  const [held, setHeld] = useState<Point | null>(null);
  const [isPanning, setPanning] = useState(false);
  const [gestures] = useState(() => new Gestures());
  const frame = useRef<HTMLDivElement>(null);
  const zoom = (factor: number): void => setCamera((last) => moved(size, last, CENTRE, CENTRE, factor));

  const pick = (square: Square): void => {
    setCursor(square);
    onPick?.(square);
  };
  const surface: Surface = {
    canPinch: canZoom(size),
    picksKnight,
    brush,
    squareAt: (point) => squareAt(size, camera, point),
    canDrag: (square) => isSmall && !!onPick && !brush && view.scene.faceOf(square).piece === "knight",
    drag: setHeld,
    tap: pick,
    moveView: (from, to, factor) => setCamera((last) => moved(size, last, from, to, factor)),
  };

  // React's own wheel listener is passive, and could not keep the page from scrolling.
  useEffect(() => {
    const element = frame.current;
    if (!element || !canZoom(size)) return undefined;
    const onWheel = (event: WheelEvent): void => {
      event.preventDefault();
      const point = pointOf(event, element);
      setCamera((last) => moved(size, last, point, point, ZOOM_A_WHEEL_UNIT ** -event.deltaY));
    };
    element.addEventListener("wheel", onWheel, { passive: false });
    return () => element.removeEventListener("wheel", onWheel);
  }, [size]);

  // Chromium takes a quick drag for a fling, even where nothing scrolls, and then spends the next tap on stopping it.
  useEffect(() => {
    const element = frame.current;
    const onTouchMove = (event: TouchEvent): void => {
      if (event.target instanceof Element && event.target.closest(HELD_BY_A_FINGER)) event.preventDefault();
    };
    element?.addEventListener("touchmove", onTouchMove, { passive: false });
    return () => element?.removeEventListener("touchmove", onTouchMove);
  }, []);

  const onPointerDown = (event: PointerEvent): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    gestures.press(surface, event.pointerId, pointOf(event, event.currentTarget), isPanning || event.button !== 0);
  };

  /** The square of the cell that an event came from. */
  const squareOfCell = ({ target, currentTarget }: MouseEvent | KeyboardEvent): Square | null => {
    const cell = target instanceof Element && target.closest("[data-square]");
    const at = cell ? [...currentTarget.querySelectorAll("[data-square]")].indexOf(cell) : -1;
    return at < 0 ? null : [Math.floor(at / size.cols), at % size.cols];
  };

  // A screen reader's or a script's click comes with no pointer.
  const onClick = (event: MouseEvent): void => {
    const square = event.detail === 0 && squareOfCell(event);
    if (square) pick(square);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const here = squareOfCell(event) ?? cursor;
    const next = cursorAfter(event.key, event.shiftKey, here, size);
    const factor = ZOOM_KEYS[event.key];
    if (next) {
      setCursor(next);
      setCamera((last) => showing(size, last, next));
      const cell = event.currentTarget.querySelector<HTMLElement>(`[data-square="${squareName(next, size)}"]`);
      cell?.focus({ preventScroll: true });
    } else if (event.key === "Enter" || event.key === " ") pick(here);
    else if (factor !== undefined && canZoom(size))
      setCamera((last) => showing(size, moved(size, last, CENTRE, CENTRE, factor), here));
    else return;
    event.preventDefault();
  };

  const label = say.app.board({ rows: size.rows, cols: size.cols, picks: Boolean(onPick) });
  const classes = [
    view.tour && "tour",
    view.isGrid && "grid",
    onPick && "picked",
    (brush || canZoom(size)) && "dragged",
    isSolved && "solved",
  ];
  const aspect = aspectOf(size);
  return (
    <div
      className="board"
      style={{ maxWidth: `calc((var(--board-room) - ${canZoom(size) ? 3.25 : 0}rem) * ${aspect})` }}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it listens on behalf of the grid inside it */}
      <div
        ref={frame}
        className={["frame", ...classes].filter(Boolean).join(" ")}
        style={{ aspectRatio: String(aspect) }}
        onPointerDown={onPointerDown}
        onPointerMove={(event) => gestures.move(surface, event.pointerId, pointOf(event, event.currentTarget))}
        onPointerUp={(event) => gestures.release(surface, event.pointerId, pointOf(event, event.currentTarget))}
        onPointerCancel={(event) => gestures.release(surface, event.pointerId, null)}
        onContextMenu={(event) => event.preventDefault()}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        {isSmall ? (
          <SmallBoard subject={subject} view={view} label={label} camera={camera} cursor={cursor} held={held} />
        ) : (
          <Suspense fallback={<div aria-busy />}>
            <LargeBoard view={view} label={label} camera={camera} cursor={cursor} />
          </Suspense>
        )}
      </div>
      {canZoom(size) && (
        <div className="pager">
          {brush && (
            <Button
              label={say.app.pan()}
              icon="pan"
              look="bare"
              pressed={isPanning}
              onPress={() => setPanning(!isPanning)}
            />
          )}
          <Button
            label={say.app.zoomOut()}
            icon="minus"
            look="bare"
            disabled={!isZoomed(size, camera)}
            onPress={() => zoom(1 / ZOOM_STEP)}
          />
          <Button
            label={say.app.wholeBoard()}
            icon="fit"
            look="bare"
            disabled={!isZoomed(size, camera)}
            onPress={() => zoom(0)}
          />
          <Button label={say.app.zoomIn()} icon="plus" look="bare" onPress={() => zoom(ZOOM_STEP)} />
        </div>
      )}
    </div>
  );
}
