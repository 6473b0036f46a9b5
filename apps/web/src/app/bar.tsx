import { memo, type ReactElement } from "react";
import { Piece } from "../board/piece.js";
import { capitalised } from "../ui/fields.js";
import { Icon } from "../ui/icon.js";

export const SCREEN_NAMES = ["play", "make", "tours", "print", "recursion"] as const;

interface BarProps {
  readonly open: string;
  /** Where each screen was left. */
  readonly lastHashes: ReadonlyMap<string, string>;
}

/** Each tab leads back to where its screen was left. The open one leads to its beginning. */
export const Bar = memo(function Bar({ open, lastHashes }: BarProps): ReactElement {
  return (
    <header className="bar">
      <a className="brand" href="#/play">
        <Piece name="knight" />
        Knight
      </a>
      <nav aria-label="Screens">
        {SCREEN_NAMES.map((name) => (
          <a
            key={name}
            href={(name !== open && lastHashes.get(name)) || `#/${name}`}
            aria-current={name === open ? "page" : undefined}
          >
            <Icon name={name} />
            {capitalised(name)}
          </a>
        ))}
      </nav>
    </header>
  );
});
