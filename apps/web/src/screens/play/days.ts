// The days of the daily puzzle, by the device's own calendar.
import { unexpected } from "@knight/core/internal";
import { asFlag } from "../../platform/shapes.js";
import { player } from "../../players/players.js";
import * as say from "../../say.js";

/** As in 2027-01-31. */
export const dayName = (day: Date): string => day.toLocaleDateString("sv");

export function dayNamed(name: string): Date {
  const day = new Date(`${name}T12:00`);
  if (dayName(day) === name) return day;
  throw unexpected("day", say.complaint.date, name);
}

// To tell from a puzzle's own record, each day's puzzle would have to be made.
export const isDaySolved = (day: Date): boolean => player.load(`day:${dayName(day)}`, asFlag) ?? false;
export const markDaySolved = (day: Date): void => player.save(`day:${dayName(day)}`, true);
