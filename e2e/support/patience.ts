/** In milliseconds. The limits only end a test that hangs, so they leave room for a busy machine. */
export const PATIENCE = { step: 60_000, test: 600_000 };
