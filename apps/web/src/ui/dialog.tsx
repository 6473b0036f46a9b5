import {
  type ComponentProps,
  type ReactElement,
  type ReactNode,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { createPortal } from "react-dom";
import { afterTap } from "../platform/after-frame.js";
import { Button } from "./button.js";
import { useHeldBack } from "./use-held-back.js";

interface DialogButtonProps extends Omit<ComponentProps<typeof Button>, "onPress"> {
  /** Default: the button's label. */
  readonly title?: string;
  /** Called only while the dialog is open. */
  readonly children: (close: () => void) => ReactNode;
}

/**
 * A button, and the dialog that it opens. To open or close one restyles the whole page, so a tap dims or clears the
 * page first, and that follows a frame later.
 */
export function DialogButton({ title, children, ...button }: DialogButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const isModal = useHeldBack(isOpen);
  const dialog = useRef<HTMLDialogElement>(null);
  // The body fills the dialog, so a press on the dialog itself is on its backdrop. Safari has no `closedby`.
  const isPressedBeside = useRef(false);
  const heading = useId();
  const close = (): void => {
    setOpen(false);
    // The browser's own closing gives the focus back to the button.
    const closing = dialog.current;
    afterTap(() => closing?.close());
  };
  useLayoutEffect(() => {
    if (isModal) dialog.current?.showModal();
  }, [isModal]);
  return (
    <>
      <Button {...button} onPress={() => setOpen(true)} />
      {isOpen && createPortal(<div className="scrim" />, document.body)}
      {isModal && (
        // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too
        <dialog
          ref={dialog}
          className={isOpen ? undefined : "closing"}
          aria-labelledby={heading}
          onPointerDown={({ target }) => {
            isPressedBeside.current = target === dialog.current;
          }}
          onClick={({ target }) => target === dialog.current && isPressedBeside.current && close()}
          onClose={() => setOpen(false)}
        >
          <div className="dialog-body">
            <div className="dialog-head">
              <h2 id={heading}>{title ?? button.label}</h2>
              <Button label="Close" icon="close" look="bare" onPress={close} />
            </div>
            {children(close)}
          </div>
        </dialog>
      )}
    </>
  );
}
