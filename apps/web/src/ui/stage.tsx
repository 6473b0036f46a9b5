// The parts that every screen is laid out from.

import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { inOwnWords } from "./option-words.js";

interface StageProps {
  readonly title: string;
  /** One line under the title. */
  readonly lead: string;
  readonly badge?: string;
  /** A small control at the end of the heading. */
  readonly corner?: ReactNode;
  /** Controls that come before the board. */
  readonly head?: ReactNode;
  readonly board: ReactNode;
  /** On a phone, the board makes room for what must be seen with it. */
  readonly isCompact?: boolean;
  /** When it changes, the board is brought into view. */
  readonly subject?: string;
  readonly children: ReactNode;
}

type HeadingProps = Pick<StageProps, "title" | "badge" | "corner">;

function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Knight`;
  }, [title]);
}

function Heading({ title, badge, corner }: HeadingProps): ReactElement {
  useTitle(title);
  return (
    <div className="heading">
      <h1>{title}</h1>
      {badge && <span className="badge">{badge}</span>}
      {corner}
    </div>
  );
}

/** A screen with no one board at its heart. */
export function Page(
  props: HeadingProps & { readonly lead?: string; readonly isWide?: boolean; readonly children: ReactNode },
): ReactElement {
  return (
    <main className={`page ${props.isWide ? "wide" : ""}`}>
      <Heading {...props} />
      {props.lead && <p className="lead">{props.lead}</p>}
      {props.children}
    </main>
  );
}

/** A heading, a board and a panel: side by side where there is room, and otherwise one under another. */
export function Stage({ lead, head, board, isCompact, subject, children, ...heading }: StageProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (frame.current && frame.current.getBoundingClientRect().top < 0) scrollTo(0, 0);
  }, [subject]);
  return (
    <main className={`stage ${isCompact ? "compact" : ""}`}>
      <div className="stage-head">
        <Heading {...heading} />
        <p className="lead">{lead}</p>
        {head}
      </div>
      <div ref={frame} className="stage-board">
        {board}
      </div>
      <div className="stage-panel">{children}</div>
    </main>
  );
}

export interface StatusProps {
  readonly headline?: string;
  readonly text?: string;
  readonly tone?: "plain" | "good" | "bad";
  /** What the verdict depends on, such as the piece. */
  readonly tag?: string;
  readonly isBusy?: boolean;
  /** Keeps a screen reader from reading every frame of a film. */
  readonly isQuiet?: boolean;
}

/** What has just happened. A screen has exactly one. */
export function Status({ headline, text, tone = "plain", tag, isBusy, isQuiet }: StatusProps): ReactElement {
  return (
    <div role="status" aria-live={isQuiet ? "off" : undefined} className={`status ${tone} ${isBusy ? "busy" : ""}`}>
      {headline && <strong>{headline}</strong>} {text && <span>{inOwnWords(text)}</span>}
      {tag && <small> {tag}</small>}
    </div>
  );
}

interface SectionProps {
  readonly title: string;
  readonly children: ReactNode;
}

export function Section({ title, children }: SectionProps): ReactElement {
  return (
    <section className="section">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A section that can be opened and closed. What it hides is brought up to date only when it opens. */
export function Fold({ title, isOpen, children }: SectionProps & { readonly isOpen?: boolean }): ReactElement {
  const [isShown, setShown] = useState(isOpen);
  const contents = useRef(children);
  if (isShown) contents.current = children;
  return (
    <details className="fold" open={isOpen} onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary>{title}</summary>
      <div className="stack">{contents.current}</div>
    </details>
  );
}

/** In place of a screen that cannot be shown. */
export function Trouble(props: {
  readonly title: string;
  readonly text: string;
  readonly children?: ReactNode;
}): ReactElement {
  useTitle(props.title);
  return (
    <main className="trouble">
      <h1>{props.title}</h1>
      <Status text={props.text} tone="bad" />
      {props.children}
    </main>
  );
}
