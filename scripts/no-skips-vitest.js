/** A Vitest reporter that fails a run in which a test was skipped. */
export default class NoSkips {
  /** @param {readonly import('vitest/node').TestModule[]} modules */
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')]);
    if (skipped.length === 0) return;
    console.error(`Skipped tests count as failed:\n  ${skipped.map((test) => test.fullName).join('\n  ')}`);
    process.exitCode = 1;
  }
}
