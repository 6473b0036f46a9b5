// Text and files on their way in: pasted or dropped anywhere on the page, or through a dialog.

import { type ReactElement, type ReactNode, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { Store, useStore } from "../../platform/store.js";
import { isDialogOpen, isTyping } from "../../platform/typing.js";
import * as say from "../../say.js";
import { Button } from "../../ui/button.js";
import { DialogButton } from "../../ui/dialog.js";
import { Switch, TextArea } from "../../ui/fields.js";
import type { Input, Kind, Report } from "./read-inputs.js";

/** While a dialog is open, only what is in it hears. */
export function useIncoming(take: (inputs: readonly Input[]) => void, isInDialog = false): void {
  const receive = useEffectEvent((event: Event, data: DataTransfer | null): void => {
    const files = [...(data?.files ?? [])];
    const text = isTyping(event) ? "" : data?.getData("text/plain");
    const inputs = files.length > 0 ? files : text ? [text] : [];
    if (inputs.length === 0 || isDialogOpen() !== isInDialog) return;
    event.preventDefault();
    take(inputs);
  });
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
    addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
    return () => listening.abort();
  }, []);
}

export function FileButton({
  label = say.make.chooseFile(),
  onChoose,
}: {
  readonly label?: string;
  readonly onChoose: (files: File[]) => void;
}): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button label={label} icon="open" onPress={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          if (target.files?.length) onChoose([...target.files]);
          // Else the same file could not be chosen again.
          target.value = "";
        }}
      />
    </>
  );
}

interface OpenerProps {
  readonly open: (inputs: readonly Input[], kind?: Kind) => Promise<Report>;
  readonly onReport: (report: Report) => void;
  /** More choices. */
  readonly children?: ReactNode;
}

/** Takes boards in any form that the command reads. */
export function Opener(props: OpenerProps): ReactElement {
  useIncoming((inputs) => props.open(inputs).then(props.onReport));
  return (
    <DialogButton label={say.make.open()} title={say.make.openBoards()} icon="open">
      {(close) => <OpenForm {...props} close={close} />}
    </DialogButton>
  );
}

/** It outlasts the dialog, the screen and the language. */
const typed = new Store("");

function OpenForm({ open, onReport, children, close }: OpenerProps & { close(): void }): ReactElement {
  const text = useStore(typed);
  const [isRoute, setRoute] = useState(false);
  const [failure, setFailure] = useState("");
  const take = async (inputs: readonly Input[]): Promise<void> => {
    const report = await open(inputs, isRoute ? "route" : undefined);
    if (report.hasFailed) return setFailure(report.text);
    close();
    onReport(report);
  };
  useIncoming(take, true);
  return (
    <>
      <TextArea label={say.make.forms()} value={text} onChange={(next) => typed.set(next)} />
      <Switch label={say.make.asRoute()} value={isRoute} onChange={setRoute} />
      {children}
      <div className="row">
        <FileButton onChoose={take} />
        <Button label={say.make.readText()} look="primary" isOnce onPress={() => take([text])} />
      </div>
      <p className="aside" aria-live="polite">
        {failure || say.make.pasteOrDrop()}
      </p>
    </>
  );
}
