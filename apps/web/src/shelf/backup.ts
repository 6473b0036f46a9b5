// One file with all that is stored, and when the next is due.

import { InputError } from "@knight/core";
import { findHandIns } from "@knight/core/internal";
import { download } from "../platform/hand-over.js";
import { asCount, asFields, asList } from "../platform/shapes.js";
import { type Area, everyone, site } from "../platform/storage.js";
import { forThisDevice } from "../players/players.js";
import * as say from "../say.js";
import { DRAFT_NAMES } from "./released-draft.js";
import { addSet, allSets, asSet, entriesIn, NEW_SET, type PuzzleSet, sameSet, workOf } from "./sets.js";

const FORMAT = "knight-backup";
const VERSION = 1;
const A_DAY = 86_400_000;

type Values = Readonly<Record<string, unknown>>;

const valueIn = (area: Area, name: string): unknown => area.load(name, (stored) => stored);

const valuesOf = (area: Area, names: readonly string[]): Values =>
  Object.fromEntries(names.map((name) => [name, valueIn(area, name)]));

export function backUp(): void {
  const text = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    sets: allSets(),
    player: valuesOf(
      everyone,
      everyone.names().filter((name) => !DRAFT_NAMES.includes(name)),
    ),
    site: valuesOf(
      site,
      ["print-options", "hand-in:"].flatMap((start) => site.names(start)),
    ),
  });
  const today = new Date().toLocaleDateString("sv");
  download(`${FORMAT}-${today}.json`, new Blob([text], { type: "application/json" }));
  site.save("backed-up", Date.now());
}

/** Whether some work is in no backup, and none was made in the last day. */
export function isBackupDue(sets: readonly PuzzleSet[]): boolean {
  const last = site.load("backed-up", asCount) ?? 0;
  return Date.now() - last > A_DAY && sets.some((set) => set.editedAt > last && workOf(set) !== workOf(NEW_SET));
}

/** Asks the browser not to clear the site's storage. It may refuse. */
export const askToPersist = (): void => void navigator.storage?.persist?.().catch(() => false);

export async function isBackup(input: string | Blob): Promise<boolean> {
  const start = typeof input === "string" ? input.slice(0, 100) : await input.slice(0, 100).text();
  return start.includes(`"${FORMAT}"`);
}

interface Backup {
  readonly sets: readonly PuzzleSet[];
  readonly player: Values;
  readonly site: Values;
}

function readBackup(text: string): Backup {
  try {
    const { version, sets, player, site } = asFields(JSON.parse(text));
    if (asCount(version) > VERSION) throw new InputError("invalid", say.make.laterBackup);
    const backup = { sets: asList(sets).map(asSet), player: asFields(player), site: asFields(site) };
    backup.sets.forEach(entriesIn);
    return backup;
  } catch (error) {
    throw error instanceof InputError ? error : new InputError("syntax", say.make.damagedBackup);
  }
}

const isSolved = (value: unknown): boolean => Reflect.get(Object(value), "status") === "solved";

const solves = (value: unknown, here: unknown): boolean => isSolved(value) && !isSolved(here);

function isLaterHandIn(...links: readonly unknown[]): boolean {
  const [given, here] = links.map((link) => findHandIns(String(link)).handIns.at(0)?.time ?? 0);
  return given > here;
}

function fillIn(area: Area, values: Values, replaces: (value: unknown, here: unknown) => boolean): void {
  for (const [name, value] of Object.entries(values)) {
    const here = valueIn(area, name);
    if (here === undefined || replaces(value, here)) area.save(name, value);
  }
}

/** Adds what the device lacks, and gives the number of sets that were new. Throws InputError, before it adds any. */
export function restore(text: string): number {
  const backup = readBackup(text);
  fillIn(everyone, forThisDevice(backup.player), solves);
  fillIn(site, backup.site, isLaterHandIn);
  const fresh = backup.sets.filter((set) => !sameSet(set));
  for (const set of fresh) addSet(set, set.id);
  return fresh.length;
}
