import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  // Training takes every core, so tests side by side would only starve each other.
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 60_000 },
  forbidOnly: Boolean(process.env.TRACEMARK_REQUIRE_ALL),
  reporter: 'list',
});
