import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  `${process.env.PROGRAMFILES}\\Google\\Chrome\\Application\\chrome.exe`,
];

const installed = (): string | undefined =>
  [
    process.env.CHROMIUM,
    ...COMMANDS.map((command) => which.sync(command, { nothrow: true })),
    ...PLACES,
    chromium.executablePath(),
  ].find((path): path is string => Boolean(path && existsSync(path)));

/** An installed Chromium or Chrome; or else Debian's, when root on Debian; or else Playwright's. */
export function findBrowser(): string {
  if (!installed()) {
    const debian =
      process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
    const install = debian
      ? 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium'
      : 'npx playwright install chromium';
    execSync(install, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  }
  const browser = installed();
  if (!browser)
    throw new Error(
      'No browser could be installed. Install Chromium or Chrome, or set CHROMIUM to its path.',
    );
  return browser;
}
