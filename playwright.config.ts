import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

const executablePath = findChromium();

export default defineConfig({
  testDir: 'e2e',
  forbidOnly: true,
  reporter: [['list'], ['./scripts/no-skips-playwright.js']],
  webServer: {
    command: 'node dist/cli/overseer.js serve --port 0',
    // Playwright hands the named group to its workers as OVERSEER_URL.
    wait: { stdout: /(?<overseer_url>http:\/\/127\.0\.0\.1:\d+)\// },
  },
  use: {
    baseURL: process.env.OVERSEER_URL,
    viewport: { width: 1440, height: 900 },
    screenshot: 'only-on-failure',
    launchOptions: {
      ...(executablePath && { executablePath }),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
      ],
    },
  },
});
