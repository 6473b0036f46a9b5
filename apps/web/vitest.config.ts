import { mergeConfig } from "vitest/config";
import base from "../../vitest.base.js";

export default mergeConfig(base, {
  test: { testTimeout: 600_000, expect: { poll: { timeout: 60_000 } } },
});
