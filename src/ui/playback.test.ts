import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Playback } from './playback.ts';

const BEAT = 100;
const seats = [
  { player: 'human', habits: [] },
  { player: 'normal', habits: [] },
];
const pacing = {
  lingers: (events) => events.includes('move'),
  waits: ({ recap }, next) => recap.includes('news') && next.includes('move'),
};

/** `send` plays the host: each update counts the view up, and may put a question to a seat. */
function watch(beat = BEAT) {
  const log = [{ events: [], undone: false }];
  const snapshot = { view: { count: 0 }, log, prompt: null, yours: false, seats, canUndo: false };
  const playback = new Playback(snapshot, pacing, () => beat, vi.fn());
  let count = 0;
  const send = (event, seat?: number, logKept = count + 1) => {
    count += 1;
    playback.receive({
      patch: [{ op: 'replace', path: '/count', value: count }],
      logKept,
      entries: [{ events: [event], undone: false }],
      prompt: seat === undefined ? null : { id: count, seat },
      yours: seat === 0,
      seats,
      canUndo: true,
    });
  };
  return { playback, send, shown: () => [playback.table.view.count, playback.table.phase] };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('each move stays on show for a beat, but a player’s question does not wait', () => {
  const { send, shown } = watch();
  send('move');
  send('bookkeeping');
  send('move', 0);
  expect(shown()).toEqual([1, 'playing']);
  vi.advanceTimersByTime(BEAT);
  expect(shown()).toEqual([3, 'current']);
});

test('news waits to be read, even at the instant pace', () => {
  const { playback, send, shown } = watch(0);
  send('news');
  send('move');
  send('move');
  expect(shown()).toEqual([1, 'reading']);
  playback.readOn();
  expect(shown()).toEqual([3, 'current']);
  expect(playback.table.recap).toEqual(['move', 'move']);
});

test('skipping ahead lasts until a player is asked, and no longer', () => {
  const { playback, send, shown } = watch();
  send('move');
  playback.skip();
  send('move', 1);
  send('move', 0);
  expect(shown()).toEqual([3, 'current']);
  // As when the player hands the seat to a bot, and so gives no answer.
  send('move', 1);
  send('move', 1);
  expect(shown()).toEqual([4, 'playing']);
});

test('an undo is shown at once, past moves and news that are still waiting', () => {
  const { playback, send, shown } = watch();
  send('news');
  send('move', 1);
  send('move', 0);
  send('undone', 0, 1);
  expect(shown()).toEqual([4, 'current']);
  expect(playback.table.log).toHaveLength(2);
  expect(playback.table.recap).toEqual([]);
});

test('nothing more is shown once it has stopped', () => {
  const { playback, send, shown } = watch();
  send('move');
  send('move');
  playback.stop();
  vi.runAllTimers();
  expect(shown()).toEqual([1, 'playing']);
});
