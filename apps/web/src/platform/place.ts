// The place is all in the address's fragment, `#/screen/ID,ID?name=value`, which no host sees or has to route.
import { Store } from "./store.js";

export type Query = Readonly<Record<string, string | undefined>>;

export interface Place {
  readonly screen: string;
  readonly ids: readonly string[];
  readonly query: Query;
}

/** A link in a sentence takes along the bracket or the stop that follows it. */
function withoutPunctuation(hash: string): string {
  const last = hash.slice(hash.lastIndexOf("=") + 1);
  const opened = last.match(/[([{]/g)?.length ?? 0;
  const bare = (last.match(/[)\]}]/g)?.length ?? 0) > opened ? hash.replace(/[)\]}][.,;:!?]*$/, "") : hash;
  // A stop or a quotation mark may be a title's own.
  return /[?&](title|instructions)=[^&]*$/.test(bare) ? bare : bare.replace(/(?:[.,;:!?'"]|%22|%3E){1,4}$/i, "");
}

function parsePlace(hash: string): Place {
  const [, screen = "", list = "", query = ""] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return {
    screen: screen.toLowerCase() || "play",
    // Mail and chat programs escape commas, and add a slash.
    ids: list
      .replace(/\/$/, "")
      .split(/,|%2C|%20/i)
      .filter(Boolean),
    query: Object.fromEntries(new URLSearchParams(query)),
  };
}

export function hashOf({ screen, ids = [], query = {} }: Pick<Place, "screen"> & Partial<Place>): string {
  const pairs = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  const search = pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : "";
  return `#/${screen}${ids.length > 0 ? "/" : ""}${ids.join()}${search}`;
}

/** The address of the app itself, without a place. */
export const appAddress = (): string => location.href.split("#")[0];

/** Whether that address means nothing to any other device. */
export const isOnlyHere = (): boolean => ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** Changes the query of the place that is open. */
export function amend(changes: Query, how: "push" | "replace" = "push"): void {
  const place = currentPlace.get();
  go(hashOf({ ...place, query: { ...place.query, ...changes } }), how);
}

export const currentPlace = new Store<Place>(parsePlace(""));

// So that Back closes a dialog, opening one adds a spare step to the history, over the step that was open. A page cannot
// take a step away again, so afterwards Back passes over it, and the next place takes its room.
const [SPARE, UNDER_SPARE] = ["spare", "under spare"];
let spareHash: string | null = null;
let closeDialog: (() => void) | null = null;

function arrive(hash: string): void {
  spareHash = history.state === SPARE ? location.hash : null;
  currentPlace.set(parsePlace(hash));
}

export function followAddress(): void {
  arrive(withoutPunctuation(location.hash));
  addEventListener("popstate", ({ state }) => {
    if (spareHash !== null && state === UNDER_SPARE) {
      history.replaceState(state, "", spareHash);
      spareHash = null;
      if (!closeDialog) history.back();
    } else arrive(withoutPunctuation(location.hash));
    closeDialog?.();
  });
}

/** Until the function that it gives is called, Back does nothing but `close`. */
export function catchBack(close: () => void): () => void {
  if (history.state !== SPARE) {
    history.replaceState(UNDER_SPARE, "");
    history.pushState(SPARE, "");
  }
  spareHash = location.hash;
  closeDialog = close;
  return () => {
    if (closeDialog === close) closeDialog = null;
  };
}

/** `replace` is for a small change, which Back should not have to undo. */
export function go(hash: string, how: "push" | "replace" = "push"): void {
  if (how === "replace" || hash === location.hash) history.replaceState(history.state, "", hash);
  else history[history.state === SPARE ? "replaceState" : "pushState"](null, "", hash);
  arrive(hash);
}

/** A `go` for the end of slow work. It does nothing once the user has left this screen. */
export function goLater(): typeof go {
  const { screen } = currentPlace.get();
  return (hash, how) => {
    if (currentPlace.get().screen === screen) go(hash, how);
  };
}
