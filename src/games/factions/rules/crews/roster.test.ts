import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../../text/phrases.ts';
import { builtInContent as content } from '../../content/built-in.ts';
import { Crew } from '../../content/crew.ts';
import { Upgrade } from '../../content/terms.ts';
import { classesOf } from './check.ts';
import { readRoster } from './read-roster.ts';
import { Roster, writeRoster } from './roster.ts';

function expectToComeBack(fields) {
  const crew = Crew.parse({ name: 'Rust Devils', player: 'Sam', faction: 'survivors', models: [], ...fields });
  for (const language of LANGUAGES) {
    const file = JSON.parse(JSON.stringify(writeRoster(content, crew, language)));
    expect(readRoster(content, Roster.parse(file)).crew).toEqual(crew);
  }
}

test('every Class and Weapon Set is read back as it was written, in both languages', () => {
  for (const { id: faction } of content.factions.all) {
    const models = classesOf(content, faction).flatMap(({ id, sets }) =>
      sets.map(({ weapons }) => ({ class: id, weapons })),
    );
    expectToComeBack({ faction, models });
  }
});

test('so is all that an experienced crew holds', () => {
  const { perks, chems, weapons, hazards, parks } = content;
  const member = { name: 'Ada', class: 'survivors-settler', weapons: ['hand-weapon'] };
  const mods = weapons.all.flatMap(({ id, mods }) => mods.map((_, mod) => ({ weapon: id, mod })));
  for (const [index, turf] of [...hazards.all, ...parks.all].entries()) {
    const share = (list) => list.filter((_, place) => place % 14 === index);
    expectToComeBack({
      ...{ figures: 'starter', games: 9, tier: 3, caps: 12, parts: 4, scouting: 2, turf: turf.id },
      chems: chems.all.map(({ id }) => id),
      locations: ['wasteland', 'dry-rock-gulch'].map((id) => ({ id, control: 2, scouting: 1 })),
      models: [
        { ...member, upgrades: Upgrade.options, penalties: ['S', 'A'], absent: true },
        { ...member, perks: share(perks.all).map(({ id }) => id), mods: share(mods) },
      ],
    });
  }
});

test('a model with an unknown Class or weapon, or with none, is left out and named', () => {
  const models = [
    { class: 'Boss', weapons: 'Minigun' },
    { class: 'Scavver', weapons: 'Pipe Rifel' },
    { class: 'Scuum', weapons: 'Pipe Rifle' },
    { class: 'Psycho' },
  ];
  const { crew, unknown } = readRoster(content, Roster.parse({ game: '', faction: 'Wasteland Raiders', models }));
  expect(crew.models.map((member) => member.class)).toEqual(['raiders-boss']);
  expect(unknown.map(({ kind }) => kind)).toEqual(['unknownWeapon', 'unknownClass', 'wrongSet']);
});
