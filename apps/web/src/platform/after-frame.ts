// The frame that answers a tap goes before all other work. A slow phone has time for little else in it.

/** A hidden tab draws no frames. */
const LONGEST_WAIT_MS = 250;

const waiting: (() => void)[] = [];
let stopWaiting: (() => void) | null = null;
let isUndrawn = false;

function finish(): void {
  stopWaiting?.();
  stopWaiting = null;
  isUndrawn = false;
  // Each runs by itself, so that one which throws does not lose the rest.
  for (const work of waiting.splice(0)) queueMicrotask(work);
}

function awaitFrame(): void {
  stopWaiting?.();
  let timer = setTimeout(finish, LONGEST_WAIT_MS);
  const frame = requestAnimationFrame(() => {
    clearTimeout(timer);
    timer = setTimeout(finish);
  });
  stopWaiting = () => {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
  };
}

export function putTapsFirst(): void {
  const onTap = (): void => {
    isUndrawn = true;
    awaitFrame();
  };
  addEventListener("pointerdown", onTap, true);
  addEventListener("pointerup", onTap, true);
  // A finger's click may come a frame after it lifts. A key's has no detail.
  addEventListener("click", ({ detail }) => detail > 0 && onTap(), true);
  // What waits may be a save.
  addEventListener("pagehide", finish);
}

/** Whether a finger or a mouse has been pressed or lifted since the last frame. */
export const isTapUndrawn = (): boolean => isUndrawn;

/** For work that shows nothing, or that the frame on its way need not wait for. */
export function afterFrame(work: () => void): void {
  waiting.push(work);
  if (!stopWaiting) awaitFrame();
}

/** At once, unless a tap is waiting to be drawn. */
export function afterTap(work: () => void): void {
  if (isUndrawn) afterFrame(work);
  else work();
}
