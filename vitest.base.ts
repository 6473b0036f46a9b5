import { defineConfig } from "vitest/config";

// The time limits only end a hang: speed is measured by the benchmarks, never by a test.
export default defineConfig({ test: { testTimeout: 120_000, hookTimeout: 120_000 } });
