// Playwright's `expect`, with the same patience in plain scripts as in tests.

import { expect as base } from "@playwright/test";

export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 45_000);
export const expect = base.configure({ timeout: PATIENCE_MS });
