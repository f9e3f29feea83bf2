import { expect, test } from 'vitest';
import { range } from '../../../engine/lists.ts';
import { newSave } from '../../../host/journal.ts';
import { playOut } from '../../../host/playout.ts';
import { FACTIONS } from '../content/terms.ts';
import { edition } from '../edition.ts';

function wins(bot, game) {
  const config = { scenario: 'commonwealth', loyal: FACTIONS[game % 2], survivors: ['wastelander', 'ghoul'] };
  const save = newSave(edition.game, config, { id: 'balance', seed: `balance-${game}`, players: [bot, bot] });
  playOut(edition, save, false);
  return save.state.outcome === 'won';
}

// It stops at the first of each, so it is quick, and a change to the cards is unlikely to upset it by luck.
test('normal wins some games and loses some', () => {
  const results = new Set();
  for (let game = 0; game < 20 && results.size < 2; game++) results.add(wins('normal', game));
  expect(results).toEqual(new Set([true, false]));
});

test('random nearly never wins', () => {
  expect(range(10).filter((game) => wins('random', game)).length).toBeLessThanOrEqual(1);
});
