import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONTACT } from '../../../battlefield/measure.ts';
import { answerChance, seeded } from '../../../engine/random.ts';
import { randomBot } from '../bot/random.ts';
import { builtInContent } from '../content/built-in.ts';
import { battle, game } from '../testing/table.ts';

const between = (min, max) => fc.integer({ min, max });
const faces = fc.array(between(1, 10), { minLength: 8, maxLength: 8 });

test('FF-TEST-2 FF-TEST-3 FF-TEST-4 FF-DMG-1 FF-DMG-2 FF-DMG-3 any shot comes out as the rules reckon it', () => {
  const shot = fc.record({
    P: between(1, 9),
    L: between(1, 5),
    E: between(1, 6),
    harm: between(0, 3),
    health: between(1, 3),
  });
  const property = fc.property(shot, faces, faces, ({ P, L, E, harm, health }, first, second) => {
    const foes = [{ at: [15, 5], special: { E }, harm, health }, { at: [30, 20] }];
    const table = battle([{ at: [5, 5], weapons: ['lever-action-rifle'], special: { P, L } }], foes);
    const hitsIn = (dice) => dice.filter((face) => face <= P).length;
    const pool = first.slice(0, 3 + 1 + harm);
    const extra = second.slice(0, hitsIn(pool.slice(0, L)));
    table
      .activate(0)
      .attack(1)
      .roll(...pool);
    if (extra.length > 0) table.roll(...extra);

    const damage = hitsIn(pool) + hitsIn(extra);
    const injuries = damage >= E || (damage > 0 && harm === 3) ? 1 : 0;
    const standing = { status: 'in-play', injuries, harm: Math.min(3, harm + Math.sign(damage)) };
    expect(table.model(1)).toMatchObject(damage >= 2 * E || injuries >= health ? { status: 'out' } : standing);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

const weapon = fc.constantFrom(...builtInContent.weapons.all.map(({ id }) => id));
const crewAt = (x) =>
  fc
    .array(weapon, { minLength: 2, maxLength: 3 })
    .map((ids) => ids.map((id, row) => ({ at: [x, 8 + 2 * row], weapons: [id], health: 2 })));

test('FF-TURN-1 FF-TURN-3 FF-FAT-1 FF-DMG-2 FF-MAP-4 whatever is played, Turns, Fatigue, Harm and contact keep their rules', () => {
  const bot = randomBot(builtInContent);
  const property = fc.property(crewAt(14), crewAt(20), fc.nat(), (first, second, seed) => {
    const chems = () => ({ chems: builtInContent.chems.all.map(({ id }) => id) });
    const table = battle(first, second, { rounds: 2, sides: [chems(), chems()] });
    const [{ state }, random] = [table, seeded(seed)];
    while (!state.over) {
      const { prompt } = table;
      const answer = prompt.type === 'choice' ? bot(state, prompt, random) : answerChance(prompt, random);
      table.events.push(...game.advance(state, { prompt: prompt.id, answer }));
      if (table.topic !== 'turn') continue;
      const standing = state.models.filter(({ status }) => status === 'in-play');
      const touching = standing.flatMap((a) =>
        standing
          .filter((b) => a.side < b.side && Math.hypot(a.at.x - b.at.x, a.at.y - b.at.y) <= 1200 + CONTACT)
          .map((b) => [a.id, b.id]),
      );
      expect(state.contacts.map((pair) => pair.toSorted()).sort()).toEqual(touching);
      expect(standing.filter(({ harm, fatigue }) => harm > 3 || fatigue > 2)).toEqual([]);
      expect(state.effects.filter(({ until }) => !['round', 'game'].includes(until))).toEqual([]);
    }

    let [due, holder, passed] = [0, 0, false];
    for (const { type, side, model } of table.events) {
      if (type === 'round') [due, passed] = [holder, false];
      if (!['activate', 'pass', 'retreat'].includes(type)) continue;
      expect(side ?? state.models[model].side).toBe(due);
      if (!passed) due = 1 - due;
      if (type !== 'activate') [holder, passed] = [side, true];
    }
  });
  fc.assert(property, { seed: 1, numRuns: 8 });
});
