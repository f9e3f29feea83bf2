import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withValue } from '../host/testing/damage.ts';
import { fixture, json, output, refusal } from './testing/program.ts';

const file = fixture('format-1.json');
const text = readFileSync(file, 'utf8');
const save = JSON.parse(text);
const changed = (path, value) => JSON.stringify(withValue(save, path.split('.'), value));

// If this fails, players' saved games no longer open. Write a migration; do not make the fixture anew.
test('a game saved in format 1 opens', async () => {
  const inputs = save.records.length;
  expect(await json(['replay', file, '--json'])).toMatchObject({ game: 'atomic-bonds', over: false, inputs });
});

test('a battle saved in format 1, in the middle of an attack, opens', async () => {
  const story = await output(['replay', fixture('format-1-battle.json')]);
  expect(story).toMatch(/Round 1\n.*shoots at.*\d+ inputs\.\n$/s);
});

test('a Factions battle saved in format 1, between a roll and its Re-roll, opens', async () => {
  const replayed = await json(['replay', fixture('format-1-factions.json'), '--json']);
  expect(replayed).toMatchObject({ game: 'factions', over: false, inputs: 75 });
});

test('its story is told in either language', async () => {
  expect(await output('replay -', text)).toMatch(/Round 1\n.*Round 2\n.*\d+ inputs\.\n$/s);
  expect(await output('replay - --lang de', text)).toMatch(/Runde 1\n.*Runde 2\n.*\d+ Eingaben\.\n$/s);
});

test.each([
  ['cut short', text.slice(0, 5000), 'cut short'],
  ['no save', '{"difficulty": 3}', 'not a game saved by Overseer'],
  ['newer', changed('version', 2), 'saved by a newer Overseer'],
  ['of an unknown game', changed('game', '__proto__'), 'has no game "__proto__"'],
  ['damaged', changed('state.survivors.0.hp', 'full'), 'damaged at state.survivors[0].hp'],
  ['impossible', changed('state.survivors.0.hp', 0), 'a position that cannot occur'],
  ['a card too rich', changed('state.shop', [...save.state.shop, save.state.shop[0]]), 'too many or too few'],
  ['edited', changed('state.survivors.0.caps', 77), 'does not follow from its moves'],
])('a file that is %s is refused', async (_, input, message) => {
  expect(await refusal('replay -', input)).toContain(message);
});
