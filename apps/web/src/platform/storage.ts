// What the device keeps. Storage is the one copy: every tab reads it afresh, and hears when it changes.
// The version is part of each key, so no release can misread or overwrite another's. Version 1 must open in every later
// release: test/fixtures/storage-1.json holds a sample.

import * as say from "../say.js";
import { notify } from "./notices.js";
import { Store } from "./store.js";

const DAMAGED = ":damaged";

/** It goes up whenever anything may have been saved, by this tab or by another. */
export const revision = new Store(0);

const announce = (): void => revision.set(revision.get() + 1);

export function followStorage(): void {
  // A tab that was asleep may have missed a change.
  for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, announce);
}

/** Named values under one prefix. */
export class Area {
  /** Whatever the browser would not take. It lasts as long as the page. */
  private readonly unsaved = new Map<string, string | null>();

  constructor(
    private readonly prefix: string,
    private readonly storage: "localStorage" | "sessionStorage" = "localStorage",
  ) {}

  /** The value as it is stored. */
  text(name: string): string | null {
    const unsaved = this.unsaved.get(name);
    return unsaved === undefined ? this.tried((storage) => storage.getItem(this.prefix + name), null) : unsaved;
  }

  /** False for a value that the browser would not take. */
  isStored(name: string): boolean {
    return !this.unsaved.has(name);
  }

  /** Those that start so. */
  names(start = ""): string[] {
    const keys = this.tried(Object.keys, []).filter((key) => key.startsWith(this.prefix));
    const names = new Set([...keys.map((key) => key.slice(this.prefix.length)), ...this.unsaved.keys()]);
    return [...names].filter((name) => name.startsWith(start) && !name.endsWith(DAMAGED) && this.text(name) !== null);
  }

  /** The value, if `open` accepts it. What it throws at is set aside, so that no save replaces it. */
  load<Value>(name: string, open: (stored: unknown) => Value): Value | undefined {
    const text = this.text(name);
    if (text === null) return undefined;
    try {
      return open(JSON.parse(text));
    } catch {
      this.write(name + DAMAGED, text);
      notify({
        text: say.app.unreadable(),
      });
      return undefined;
    }
  }

  /** Undefined removes it. */
  save(name: string, value: unknown): void {
    this.saveAll([[name, value]]);
  }

  /** As one change. */
  saveAll(values: readonly (readonly [name: string, value: unknown])[]): void {
    const changes = values
      .map(([name, value]) => [name, value === undefined ? null : JSON.stringify(value)] as const)
      .filter(([name, text]) => text !== this.text(name));
    for (const [name, text] of changes) this.write(name, text);
    if (changes.length > 0) announce();
  }

  private write(name: string, text: string | null): void {
    this.unsaved.set(name, text);
    const isSaved = this.tried((storage) => {
      if (text === null) storage.removeItem(this.prefix + name);
      else storage.setItem(this.prefix + name, text);
      return this.unsaved.delete(name);
    }, false);
    if (isSaved || this.storage === "sessionStorage") return;
    notify({
      text: say.app.noStorage(),
    });
  }

  private tried<Value>(use: (storage: Storage) => Value, otherwise: Value): Value {
    try {
      return use(window[this.storage]);
    } catch {
      return otherwise;
    }
  }
}

/** Several copies of the app may share a host, each in its own folder. */
const FOLDER = location.pathname.replace(/[^/]*$/, "");

/** Every player's progress and switches. A puzzle is solved in every copy of the app, and in every file that holds it. */
export const everyone = new Area("knight:1:");

/** What is made with this copy of the app. */
export const site = new Area(`knight:site:1:${FOLDER} `);

/** What lasts as long as this tab, reloads included. */
export const tab = new Area(`knight:tab:1:${FOLDER} `, "sessionStorage");
