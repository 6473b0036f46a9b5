// Who plays on this device. The first player's values have plain names, as the first release stored them, and each other
// player's start with `player:ID `.
import { useSyncExternalStore } from "react";
import { asText } from "../platform/shapes.js";
import { Area, everyone, revision } from "../platform/storage.js";

export interface Player {
  readonly id: string;
  /** Empty until one is given. */
  readonly name: string;
}

const FIRST = "";
/** The first release's draft is nobody's own. */
const NOT_THE_FIRSTS = /^(?:player:|draft)/;

/** It is in no backup, since restoring one must not change who is playing. */
const device = new Area("knight:device:1:");

const prefixOf = (id: string): string => (id === FIRST ? "" : `player:${id} `);

export const namesOwnedBy = (id: string): string[] =>
  everyone.names(prefixOf(id)).filter((name) => id !== FIRST || !NOT_THE_FIRSTS.test(name));

const nameOf = (id: string): string => everyone.load(`${prefixOf(id)}name`, asText) ?? "";

/** Never empty. The first is left out once others have come, if nothing is stored of them. */
export function allPlayers(): Player[] {
  const others = everyone.names("player:").flatMap((name) => /^player:(\S+) name$/.exec(name)?.[1] ?? []);
  const ids = others.length === 0 || namesOwnedBy(FIRST).length > 0 ? [FIRST, ...others] : others;
  return ids.map((id) => ({ id, name: nameOf(id) })).sort((a, b) => a.name.localeCompare(b.name));
}

/** Every tab follows it: whoever holds the device is playing. */
function playing(): string {
  const id = device.load("playing", asText) ?? FIRST;
  return id === FIRST || everyone.text(`${prefixOf(id)}name`) !== null ? id : allPlayers()[0].id;
}

export const usePlayerId = (): string => useSyncExternalStore(revision.subscribe, playing);

export const switchTo = (id: string): void => device.save("playing", id);

/** The id of the player of that name, who is added if need be. */
export function playerNamed(name: string): string {
  const known = allPlayers().find((other) => other.name === name);
  if (known) return known.id;
  const id = Math.random().toString(36).slice(2, 10);
  everyone.save(`${prefixOf(id)}name`, name);
  return id;
}

/** Another device's values, under the names that they have here. A player is known by name, or by having none, so that no two are mixed. */
export function forThisDevice(values: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const nameAt = (prefix: string): string => {
    const name = values[`${prefix}name`];
    return typeof name === "string" ? name : "";
  };
  // A device on which nobody has played becomes the first player's.
  const isFirstFree = nameOf(FIRST) === "" && everyone.names("puzzle:").length === 0;
  const first = nameAt("");
  if (isFirstFree && first && !allPlayers().some(({ name }) => name === first)) everyone.save("name", first);
  const prefixes = new Map<string, string>();
  const entries = Object.entries(values).map(([name, value]) => {
    const prefix = /^player:\S+ /.exec(name)?.[0] ?? "";
    if (!prefixes.has(prefix)) prefixes.set(prefix, prefixOf(playerNamed(nameAt(prefix))));
    return [prefixes.get(prefix) + name.slice(prefix.length), value];
  });
  return Object.fromEntries(entries);
}

/** The progress and switches of whoever is playing. */
export const player: Pick<Area, "text" | "names" | "load" | "save"> = {
  text: (name) => everyone.text(prefixOf(playing()) + name),
  load: (name, open) => everyone.load(prefixOf(playing()) + name, open),
  save: (name, value) => everyone.save(prefixOf(playing()) + name, value),
  names(start = "") {
    const prefix = prefixOf(playing());
    return everyone.names(prefix + start).map((name) => name.slice(prefix.length));
  },
};

/** The names that `player`'s values have among everyone's. */
export const fullNames = (names: readonly string[]): string[] => names.map((name) => prefixOf(playing()) + name);
