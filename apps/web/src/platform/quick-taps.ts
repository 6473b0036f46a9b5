// After a finger lifts, a browser mimics a mouse: it moves, presses and releases it, and draws frames in between, before
// it clicks. On a slow phone that is a third of a tap's time. So a tap clicks at once, and the mimicry is called off.

const CONTROLS = "button, a[href], summary, .switch, [type=radio]";
/** A finger that strays further than this, in pixels, has not tapped. */
const SLOP = 10;

export function clickAsFingersLift(): void {
  let pressed: Touch | null = null;
  const onStart = ({ touches }: TouchEvent): void => {
    pressed = touches.length === 1 ? touches[0] : null;
  };
  const onEnd = (event: TouchEvent): void => {
    const [lifted] = event.changedTouches;
    // A touch that scrolls the page, or stops it scrolling, cannot be cancelled.
    if (!pressed || !event.cancelable || !(event.target instanceof Element)) return;
    if (Math.hypot(lifted.clientX - pressed.clientX, lifted.clientY - pressed.clientY) > SLOP) return;
    const control = event.target.closest<HTMLElement>(`${CONTROLS}, .frame`);
    // A field must first lose the focus in the usual way, since that is when it reports its text.
    if (!control || document.activeElement?.matches("input[type=text], textarea:read-write")) return;
    event.preventDefault();
    // A board has had the tap already, from its pointer.
    if (control.matches(CONTROLS)) control.click();
  };
  addEventListener("touchstart", onStart, { passive: true });
  addEventListener("touchend", onEnd, { passive: false });
  addEventListener("touchcancel", onStart, { passive: true });
}
