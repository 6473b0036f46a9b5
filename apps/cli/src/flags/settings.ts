import { SETTINGS } from "@knight/server/settings";
import { Option } from "commander";

/** The server reads its own variables and checks its own values, so these pass on what was typed. */
export function settingOptions(command: "serve" | "worker"): Option[] {
  return Object.values(SETTINGS)
    .filter(({ worker }) => worker || command === "serve")
    .map(({ flag, value, help, default: fallback }) => {
      return new Option(`${flag} <${value}>`, fallback === undefined ? help : `${help} (default: ${fallback})`);
    });
}
