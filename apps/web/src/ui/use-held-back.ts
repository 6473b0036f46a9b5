import { useRef, useState } from "react";
import { afterFrame, isTapUndrawn } from "../platform/after-frame.js";

/** The value; but if a tap has changed its `key`, the value before, until the tap has been drawn. */
export function useHeldBack<Value>(value: Value, key: unknown = value): Value {
  const shown = useRef({ value, key });
  const [, catchUp] = useState({});
  if (isTapUndrawn() && key !== shown.current.key) afterFrame(() => catchUp({}));
  else shown.current = { value, key };
  return shown.current.value;
}
