// The hand-ins that a coach has collected. Each is kept as its link, one for each pupil and set.
import { type Damaged, decode, findHandIns, type HandIn, handInKey, handInLink, latestOf } from "@knight/core/internal";
import { useMemo, useSyncExternalStore } from "react";
import { removeWithUndo } from "../../platform/removal.js";
import { asText } from "../../platform/shapes.js";
import { revision, site } from "../../platform/storage.js";
import { askToPersist } from "../../shelf/backup.js";
import type { Input } from "../common/read-inputs.js";

const KEPT = "hand-in:";

const nameOf = (handIn: HandIn): string => KEPT + handInKey(handIn);

const keptLinks = (): string =>
  site
    .names(KEPT)
    .sort()
    .map((name) => site.load(name, asText))
    .join("\n");

/** From the earliest. */
export function useHandIns(): readonly HandIn[] {
  const links = useSyncExternalStore(revision.subscribe, keptLinks);
  return useMemo(() => findHandIns(links).handIns.sort((a, b) => (a.time ?? 0) - (b.time ?? 0)), [links]);
}

export interface Intake {
  readonly found: readonly HandIn[];
  /** Those that are new, or later than what was kept. */
  readonly added: number;
  readonly damaged: readonly Damaged[];
  /** The names of files that are not text. */
  readonly unread: readonly string[];
}

export async function takeIn(inputs: readonly Input[]): Promise<Intake> {
  const unread: string[] = [];
  const texts: string[] = [];
  for (const input of inputs) {
    try {
      texts.push(typeof input === "string" ? input : decode(new Uint8Array(await input.arrayBuffer())));
    } catch {
      if (input instanceof File) unread.push(input.name);
    }
  }
  const reads = texts.map(findHandIns);
  const found = latestOf(reads.flatMap(({ handIns }) => handIns));
  const links = keptLinks();
  const kept = new Set(links.split("\n"));
  const added = latestOf([...findHandIns(links).handIns, ...found]).filter((it) => !kept.has(handInLink(it)));
  site.saveAll(added.map((handIn) => [nameOf(handIn), handInLink(handIn)]));
  askToPersist();
  return { found, added: added.length, damaged: reads.flatMap(({ damaged }) => damaged), unread };
}

export const removeHandIns = (handIns: readonly HandIn[], text: string): void =>
  removeWithUndo(site, handIns.map(nameOf), text);
