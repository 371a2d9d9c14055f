import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { gregis, serve } from '../support/gregis.ts';

export { expect };

/** The built app behind the browser host, with a home folder of its own. */
class App {
  home = mkdtempSync(join(tmpdir(), 'gregis-e2e-'));
  server = null;
  clicks = 0;
  page;

  constructor(page) {
    this.page = page;
  }

  gregis(...words) {
    return gregis(this.home, ...words);
  }

  async start(...words) {
    await this.server?.stop();
    this.server = await serve(this.home, ...words);
    await this.page.goto(this.server.url);
  }

  async startSample() {
    this.gregis('new', 'Greyfen.covenant', '--sample');
    await this.start('Greyfen.covenant');
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: typeof name === 'string' });
  }

  get dialog() {
    return this.page.getByRole('dialog').last();
  }

  async click(target, within = this.page) {
    this.clicks += 1;
    await (typeof target === 'string' || target instanceof RegExp
      ? this.button(target, within)
      : target
    ).click();
  }

  async menu(name, entry) {
    await this.click(name);
    await this.click(this.page.getByRole('menuitem', { name: entry }));
  }

  /** Presses a dialog's button, and waits for the dialog to go. */
  async submit(name) {
    await this.click(name, this.dialog);
    await expect(this.page.getByRole('dialog')).toHaveCount(0);
  }

  goTo(screen) {
    return this.click(screen, this.page.getByRole('navigation'));
  }

  /** Holds some steps to a budget of clicks. */
  async within(budget, steps) {
    const before = this.clicks;
    await steps();
    expect(this.clicks - before, 'clicks').toBeLessThanOrEqual(budget);
  }

  row(name) {
    return this.page.getByRole('row').filter({ has: this.page.locator('.name').and(this.button(name)) });
  }

  /** A figure that opens to its working, such as "Piers: Burden". */
  figure(of) {
    return this.page.locator(`.figure[aria-label^="${of} "]`).first();
  }
}

export const test = base.extend({
  async app({ page }, use) {
    const app = new App(page);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    // A refusal is an answer with an error status, which the console notes too.
    page.on(
      'console',
      (message) =>
        message.type() === 'error' &&
        !message.text().startsWith('Failed to load resource') &&
        faults.push(message.text()),
    );
    page.on(
      'request',
      (request) =>
        /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(`Asked for ${request.url()}`),
    );
    await use(app);
    await app.server?.stop();
    rmSync(app.home, { recursive: true, force: true });
    expect(faults).toEqual([]);
  },
});
