import type { ReactElement } from "react";
import { ask } from "../../engine/ask.js";
import { useWhenReady } from "../../engine/use-when-ready.js";
import { messageOf } from "../../platform/failure.js";
import { download, fileStem } from "../../platform/hand-over.js";
import { tell } from "../../platform/notices.js";
import { go, hashOf } from "../../platform/place.js";
import * as say from "../../say.js";
import { Button } from "../../ui/button.js";
import type { SheetOrder } from "../../worker/sheets.js";
import { inPrintsWords } from "./labels.js";

function fileName({ title, key }: SheetOrder["options"]): string {
  return `${fileStem(title, "worksheet")}${key === "only" ? "-key" : key === false ? "-sheet" : ""}.pdf`;
}

interface DownloadsProps {
  /** Null while its puzzles are being made. */
  readonly order: SheetOrder | null;
  /** The order's own, once it is drawn. */
  readonly pdf: Blob | undefined;
  readonly hasFailed: boolean;
}

/** The ways out of Print. */
export function Downloads({ order, pdf, hasFailed }: DownloadsProps): ReactElement {
  const whenReady = useWhenReady(order, hasFailed);
  const save = (changes?: SheetOrder["options"]): void =>
    whenReady(async ({ options: asked, ...sheet }) => {
      const options = { ...asked, ...changes };
      try {
        download(fileName(options), (!changes && pdf) || (await ask("drawSheet", { ...sheet, options }).output));
      } catch (error) {
        tell({ text: inPrintsWords(messageOf(error)) });
      }
    });
  const play = ({ puzzles, options: { title } }: SheetOrder): void =>
    go(hashOf({ screen: "play", ids: puzzles.map(({ id }) => id), query: { title } }));
  return (
    <>
      <div className="row">
        <Button
          label={say.print.downloadPdf()}
          icon="download"
          look="primary"
          disabled={hasFailed}
          onPress={() => save()}
        />
        <Button
          label={say.print.playThese()}
          icon="play"
          disabled={hasFailed && !order}
          onPress={() => whenReady(play)}
        />
      </div>
      <div className="row even">
        <Button label={say.print.sheetAlone()} disabled={hasFailed} onPress={() => save({ key: false })} />
        <Button label={say.print.keyAlone()} disabled={hasFailed} onPress={() => save({ key: "only" })} />
      </div>
    </>
  );
}
