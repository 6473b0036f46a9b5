import { useRef, useState } from "react";
import { afterFrame } from "../platform/after-frame.js";

/** The value, and a function that keeps it as it is until the next frame has been drawn. */
export function useHeldBack<Value>(value: Value): readonly [Value, () => void] {
  const shown = useRef(value);
  const holds = useRef(0);
  const [, setReleases] = useState(0);
  if (holds.current === 0) shown.current = value;
  const hold = (): void => {
    holds.current++;
    afterFrame(() => {
      holds.current--;
      setReleases((count) => count + 1);
    });
  };
  return [shown.current, hold];
}
