import { expect, test } from 'vitest';
import { newSave } from './journal.ts';
import { race } from './testing/race.ts';
import { sitDown } from './testing/table.ts';

const shared = { ...race, game: { ...race.game, isTeamDecision: () => true } };
const start = (players) => sitDown(shared, newSave(shared.game, { seats: 2 }, { id: 'test', seed: 'seed', players }));
const bot = race.bots[0].id;

test('a bot leaves a team decision to a player', async () => {
  const { screen, match, choose } = await start([bot, 'human']);
  expect([screen.prompt.seat, screen.yours]).toEqual([0, true]);
  await choose('walk');
  expect(match.save.records.map(({ by }) => by)).toContain('player');
});

test('with no player at the table, the bot decides', async () => {
  const { match } = await start([bot, bot]);
  expect(match.save.records.map(({ by }) => by)).toContain('bot');
});
