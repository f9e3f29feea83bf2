import './prepare.js';

// In this very process, so that a signal reaches the server.
process.argv.splice(2, 0, 'serve');
await import(new URL('../dist/cli/overseer.js', import.meta.url).href);
