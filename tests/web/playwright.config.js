import { defineConfig } from "@playwright/test";
import { PATIENCE_MS } from "./harness/expect.js";
import { launchOptions } from "./harness/phone.js";

/** Every other file is a journey, so a new one runs for every change. */
const REST = `bin browsers compare double-tap drafts fit game-link invite keeping lesson loading mends origins plain
  several-games tables`
  .split(/\s+/)
  .map((name) => `${name}.test.js`);

export default defineConfig({
  projects: [
    { name: "journeys", testMatch: "*.test.js", testIgnore: REST },
    { name: "rest", testMatch: REST },
  ],
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 600_000,
  expect: { timeout: PATIENCE_MS },
  reporter: "list",
  // Functions are sent to the page as text, so they must run as they are written.
  build: { external: ["**/harness/**"] },
  use: { launchOptions: launchOptions() },
});
