// The ways out of Make: to play, to a link, to paper and to a file.

import { TEXT_FORMATS } from "@knight/core";
import { type Entry, entriesOf, idOf, isPuzzle, type Model, type Subject } from "@knight/editor";
import { type ReactElement, useState } from "react";
import { go, hashOf } from "../../platform/place.js";
import * as say from "../../say.js";
import { Button } from "../../ui/button.js";
import { DialogButton } from "../../ui/dialog.js";
import { Switch } from "../../ui/fields.js";
import { type Contents, Download, type Format } from "../common/download.js";
import { Share } from "../common/share.js";
import { keptOptions } from "../print/kept-options.js";

const FORMATS: readonly Format[] = ["html", "png", "svg", "pdf", ...TEXT_FORMATS, "unittest"];

/** These hold only the board that is open. */
const SINGLE: readonly Format[] = ["png", "svg", "pdf", "moves"];

/** These are nothing without the answer. */
const ANSWERED: readonly Format[] = ["grid", "moves", "unittest"];

interface HandOutProps {
  readonly id: string;
  readonly model: Model;
  readonly title: string | undefined;
}

export function HandOut({ id, model, title }: HandOutProps): ReactElement {
  const [withAnswer, setWithAnswer] = useState(false);
  const entries = entriesOf(model);
  const puzzles = entries.filter(({ board }) => isPuzzle(board));
  const link = hashOf({ screen: "play", ids: puzzles.map(({ board }) => idOf(board)), query: { title } });
  const isEmpty = puzzles.length === 0;
  const unfinished = entries.flatMap(({ board }, at) => (isPuzzle(board) ? [] : at + 1));

  const contentsFor = (format: Format): Contents => {
    const isAnswered = withAnswer || ANSWERED.includes(format);
    // In a file of the set, a grid's answer would take the place of its clues.
    const subjectOf = ({ board }: Entry): Subject =>
      isAnswered && (!board.clues || SINGLE.includes(format)) ? { topic: "verdict", board } : { board };
    const chosen = SINGLE.includes(format) ? [model] : format === "html" ? puzzles : entries;
    const titleOf = (entry: Entry): string | undefined => entry.title ?? (chosen.length > 1 ? undefined : title);
    return { subjects: chosen.map((entry) => ({ subject: subjectOf(entry), title: titleOf(entry) })), title };
  };
  return (
    <>
      <div className="row even">
        <Button label={say.make.play()} icon="play" disabled={isEmpty} onPress={() => go(link)} />
        <DialogButton label={say.app.share()} icon="share" look="primary" disabled={isEmpty}>
          {() => <Share hash={link} />}
        </DialogButton>
      </div>
      <div className="row even">
        <Button
          label={say.make.printSet()}
          icon="print"
          disabled={isEmpty}
          onPress={() => go(hashOf({ screen: "print", query: { ...keptOptions(), set: id } }))}
        />
        <DialogButton label={say.make.download()} icon="download">
          {() => (
            <Download
              formats={isEmpty ? FORMATS.slice(1) : FORMATS}
              stem="puzzles"
              contentsFor={contentsFor}
              choice={withAnswer}
            >
              {(format) =>
                format !== "html" &&
                !ANSWERED.includes(format) && (
                  <Switch label={say.make.withAnswer()} value={withAnswer} onChange={setWithAnswer} />
                )
              }
            </Download>
          )}
        </DialogButton>
      </div>
      {!isEmpty && unfinished.length > 0 && (
        <p className="aside">{say.make.leftOut({ numbers: unfinished.join(", ") })}</p>
      )}
    </>
  );
}
