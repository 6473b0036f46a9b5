import { mergeConfig } from "vitest/config";
import base from "../../vitest.base.js";

export default mergeConfig(base, {
  // These tests only drive a browser, so optimising their code costs more than it saves.
  test: { testTimeout: 600_000, expect: { poll: { timeout: 60_000 } }, execArgv: ["--no-opt"] },
});
