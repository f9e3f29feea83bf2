/** A Playwright reporter that fails a run in which a test was skipped. */
export default class NoSkips {
  /** @type {string[]} */
  skipped = [];

  /** @type {NonNullable<import('@playwright/test/reporter').Reporter['onTestEnd']>} */
  onTestEnd(test, result) {
    if (result.status === 'skipped') this.skipped.push(test.title);
  }

  /** @returns {Promise<{ status: 'failed' } | undefined>} */
  async onEnd() {
    if (this.skipped.length === 0) return undefined;
    console.error(`Skipped tests count as failed:\n  ${this.skipped.join('\n  ')}`);
    return { status: 'failed' };
  }
}
