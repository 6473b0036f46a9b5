import type { ReactElement } from "react";
import { randomSeed } from "../../links/values.js";
import { amend, isOnlyHere, type Query } from "../../platform/place.js";
import * as say from "../../say.js";
import { Button } from "../../ui/button.js";
import { levelChoices, pieceChoices } from "../../ui/choices.js";
import { type Choices, Select } from "../../ui/fields.js";
import { QuerySelect, QuerySwitch, QueryText } from "../common/query-fields.js";
import { USUAL, usualPawns } from "./order.js";

const kinds = (): Choices<string> => [
  ["", say.print.unique()],
  ["solvable", say.print.solvable()],
  ["unsolvable", say.print.unsolvable()],
  ["route", say.print.route()],
  ["grid", say.print.grid()],
];

const keys = (): Choices<string> => [
  ["", say.print.atEnd()],
  ["none", say.print.noKey()],
  ["only", say.print.byItself()],
];

const papers = (): Choices<string> => [
  ["", "A4"],
  ["letter", say.print.letter()],
];

const NOTATIONS: Choices<string> = [
  ["", "f6"],
  ["tuple", "(2, 5)"],
];

/** A field that is out of sight must not go on asking for something. */
const NO_PARTICULARS: Query = { level: "", tough: "", blocked: "", guards: "", safe: "", leaper: "", closed: "" };

export function PuzzleFields({ query }: { readonly query: Query }): ReactElement {
  const { kind = "" } = query;
  return (
    <>
      <div className="row">
        <Select
          label={say.app.kind()}
          value={kind}
          choices={kinds()}
          onChange={(kind) => amend({ ...NO_PARTICULARS, ...(kind === "grid" && { pawns: "" }), kind })}
        />
        {(kind === "" || kind === "grid") && (
          <QuerySelect
            name="level"
            label={say.app.level()}
            choices={[["", say.print.any()], ...levelChoices(), ["rising", say.print.rising()]]}
          />
        )}
      </div>
      <div className="row">
        <QueryText name="count" label={say.print.puzzles()} placeholder={USUAL.count} isNumber />
        {kind !== "grid" && <QueryText name="pawns" label={say.make.pawns()} placeholder={usualPawns(query)} />}
        <QueryText name="size" label={say.print.board()} placeholder={USUAL.size} />
      </div>
      {kind === "" && <QuerySwitch name="tough" label={say.print.tough()} />}
      {kind === "grid" && (
        <>
          <QuerySelect
            name="leaper"
            label={say.app.piece()}
            choices={pieceChoices().map(([piece, name]) => [piece === "knight" ? "" : piece, name])}
          />
          <QuerySwitch name="closed" label={say.print.closed()} />
        </>
      )}
      {kind === "route" && (
        <>
          <div className="row">
            <QueryText name="blocked" label={say.print.blockers()} placeholder="0" isNumber />
            <QueryText name="guards" label={say.print.guards()} placeholder="0" isNumber />
          </div>
          <QuerySwitch name="safe" label={say.make.pawnsAttack()} />
        </>
      )}
      <Button label={say.print.others()} icon="shuffle" onPress={() => amend({ seed: randomSeed() })} />
    </>
  );
}

/** `title` is the set's own. */
export function SheetFields({ query, title }: { readonly query: Query; readonly title?: string }): ReactElement {
  return (
    <>
      <QueryText name="title" label={say.make.setTitle()} placeholder={title || say.sheet.title()} />
      <QueryText name="instructions" label={say.print.instructions()} placeholder={say.print.rule()} />
      <div className="row">
        <QuerySelect name="paper" label={say.print.paper()} choices={papers()} />
        <QueryText name="perPage" label={say.print.perPage()} placeholder="6" isNumber />
      </div>
      <div className="row">
        <QuerySelect name="key" label={say.print.key()} choices={keys()} />
        <QuerySelect name="notation" label={say.print.notation()} choices={NOTATIONS} />
      </div>
      <QuerySwitch name="example" label={say.print.example()} />
      <QuerySwitch name="link" label={say.print.qrCode()} />
      {query.link && isOnlyHere() && <p className="aside">{say.print.onlyHere()}</p>}
      <QuerySwitch name="monochrome" label={say.print.monochrome()} />
    </>
  );
}
