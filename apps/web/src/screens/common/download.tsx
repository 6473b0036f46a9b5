import { type PictureOptions, TEXT_FORMATS } from "@knight/core";
import { idOf, type Subject } from "@knight/editor";
import { type ReactElement, useMemo, useState } from "react";
import { ask } from "../../engine/ask.js";
import { useTask } from "../../engine/use-task.js";
import { setPage, setPageTemplate } from "../../links/set-page.js";
import { messageOf } from "../../platform/failure.js";
import { download, fileStem } from "../../platform/hand-over.js";
import { fetchPart } from "../../platform/parts.js";
import { rasterise } from "../../platform/rasterise.js";
import * as say from "../../say.js";
import { Button } from "../../ui/button.js";
import { Select } from "../../ui/fields.js";
import { inOwnWords } from "../../ui/option-words.js";
import type { WriteOrder } from "../../worker/writing.js";

export type Format = WriteOrder["format"] | "png" | "html";

const namesOfFormats = (): Readonly<Record<Format, readonly [name: string, extension: string]>> => ({
  html: [say.make.webPage(), "html"],
  png: [say.make.picture({ type: "PNG" }), "png"],
  svg: [say.make.picture({ type: "SVG" }), "svg"],
  pdf: [say.make.picture({ type: "PDF" }), "pdf"],
  diagram: [say.make.diagram(), "txt"],
  grid: [say.make.grid(), "txt"],
  moves: [say.make.moveList(), "txt"],
  csv: [say.make.spreadsheet(), "csv"],
  json: ["JSON", "json"],
  python: ["Python", "py"],
  unittest: [say.make.unitTests(), "py"],
  fen: ["FEN", "fen"],
  pgn: ["PGN", "pgn"],
  lichess: [say.make.study(), "pgn"],
  "lichess-url": [say.make.lichessLink(), "txt"],
});

const TRIED_FORMATS = [...TEXT_FORMATS, "unittest"] as const;

export interface Contents {
  readonly subjects: readonly { readonly subject: Subject; readonly title?: string }[];
  readonly title?: string;
  readonly options?: PictureOptions;
}

function orderOf(format: WriteOrder["format"], { subjects, title, options = {} }: Contents): WriteOrder {
  return { subjects, format, options, setTitle: subjects.length > 1 ? title : undefined };
}

async function fileOf(format: Format, contents: Contents): Promise<Blob> {
  if (format === "png") return rasterise(await fileOf("svg", contents));
  if (format !== "html") return (await ask("writeFile", orderOf(format, contents)).output).file;
  const { subjects, title } = contents;
  const template = await (await fetchPart(setPageTemplate(say.lang))).text();
  const ids = subjects.map(({ subject }) => idOf(subject.board));
  return new Blob([setPage(template, ids, title)], { type: "text/html" });
}

interface DownloadProps {
  readonly formats: readonly Format[];
  /** The file's name, if its contents have no title. */
  readonly stem: string;
  contentsFor(format: Format): Contents;
  /** Whatever else than the format the contents depend on. */
  readonly choice?: unknown;
  /** Choices about the contents. */
  readonly children?: (format: Format) => ReactElement | false;
}

export function Download({ formats, stem, contentsFor, choice, children }: DownloadProps): ReactElement {
  const [format, setFormat] = useState(formats[0]);
  const [report, setReport] = useState("");
  // A text is written as soon as it is chosen, to learn whether its format can hold the contents.
  const trial = useMemo((): WriteOrder | null => {
    const text = TRIED_FORMATS.find((each) => each === format);
    return text ? orderOf(text, contentsFor(format)) : null;
  }, [format, choice]);
  const { failure, output } = useTask("writeFile", trial);
  const save = async (): Promise<void> => {
    setReport(say.make.writing());
    try {
      const contents = contentsFor(format);
      const extension = format === "json" && contents.subjects.length > 1 ? "jsonl" : namesOfFormats()[format][1];
      const name = `${fileStem(contents.title, stem)}.${extension}`;
      download(name, await fileOf(format, contents));
      setReport(say.make.downloaded({ name }));
    } catch (error) {
      setReport(messageOf(error));
    }
  };
  return (
    <>
      <Select
        label={say.make.format()}
        value={format}
        choices={formats.map((each) => [each, namesOfFormats()[each][0]])}
        onChange={(chosen) => {
          setFormat(chosen);
          setReport("");
        }}
      />
      {children?.(format)}
      <div aria-live="polite">
        {output?.notes.map((note) => (
          <p key={note} className="aside">
            {note}
          </p>
        ))}
      </div>
      <Button label={say.make.saveFile()} icon="download" look="primary" disabled={!!failure} onPress={save} />
      <p className="aside" aria-live="polite">
        {inOwnWords(failure ?? report, { format: say.make.format(), font: null })}
      </p>
    </>
  );
}
