import { type Size, type Square, squareName, type Unknown, type Unsolvable } from "@knight/core";
import type { ReactElement } from "react";
import { Block, Say } from "./parts.js";

export const MOST_NAMED = 64;

/** The squares' names, or the first of them if there are many. `total` is for a list that is cut already. */
export function namesOf(squares: readonly Square[], size: Size, total = squares.length): string {
  const names = squares.slice(0, MOST_NAMED).map((square) => squareName(square, size));
  return names.join(" ") + (total > names.length ? " ..." : "");
}

/** A no and its reason, or the admission that there is no answer. */
export function NoPath(props: { readonly verdict: Unsolvable | Unknown; readonly headline: string }): ReactElement {
  const { verdict, headline } = props;
  if (verdict.status === "unknown") {
    return (
      <Block>
        <Say tone="strong" text="? Unknown" />
        <Say text={`The search gave up at its ${verdict.limit} limit.`} />
      </Block>
    );
  }
  return (
    <Block>
      <Say tone="bad" text={`✗ ${headline}`} />
      <Say text={verdict.reason.message} />
    </Block>
  );
}
