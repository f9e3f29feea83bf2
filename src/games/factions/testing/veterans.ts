import { range } from '../../../engine/lists.ts';
import { pick, seeded } from '../../../engine/random.ts';
import { readyCrew } from '../content/ready-crews.ts';

/** A ready-made crew with random Perks, weapons, modifications and stock, so that playouts reach what new crews cannot. */
export function veteranCrew(content, id, seed, size = 99) {
  const random = seeded('veterans', id, seed);
  const crew = readyCrew(content, id, 'en');
  const weapons = content.weapons.all.filter(({ id }) => id !== 'makeshift-weapon');
  const models = crew.models.slice(0, size).map((member) => {
    const carried = [...new Set([...member.weapons, ...(random(3) === 0 ? [pick(weapons, random).id] : [])])];
    const mods = carried.flatMap((weapon) =>
      content.weapons.get(weapon).mods.flatMap((_, mod) => (random(3) === 0 ? [{ weapon, mod }] : [])),
    );
    return {
      ...member,
      weapons: carried,
      mods,
      perks: [...new Set(range(3).map(() => pick(content.perks.all, random).id))],
    };
  });
  const places = ['wasteland', ...content.parks.all.map(({ id }) => id)];
  return {
    ...crew,
    models,
    games: 3,
    tier: 3,
    caps: 30,
    parts: 4,
    scouting: 5,
    locations: places.map((place) => ({ id: place, control: random(3), scouting: random(6) })),
    turf: pick([...content.hazards.all, ...content.parks.all], random).id,
    chems: content.chems.all.filter(() => random(2) === 0).map(({ id }) => id),
  };
}

/** The set-up of the nth of many games, which between them meet every scenario, Faction, Hazard and park. */
export function mixedConfig(content, index, { size = 99, layout = 'generated' } = {}) {
  const random = seeded('mixed', index);
  const crews = content.crews.all.map(({ id }) => id);
  const objectives = content.objectives.all.filter(({ mode }) => mode === (index % 5 === 4 ? 'reach' : 'control'));
  return {
    crews: [crews[index % crews.length], pick(crews, random)].map((id, side) =>
      veteranCrew(content, id, `${index}-${side}`, size),
    ),
    objective: index % 11 === 10 ? null : objectives[index % objectives.length].id,
    mode: pick(['control', 'reach'], random),
    attacker: random(2),
    hazard: random(4) === 0 ? null : 'roll',
    location: pick(content.parks.all, random).id,
    turf: random(3) > 0,
    parkRules: random(2) === 0,
    printing: random(5) === 0 ? 'starter' : 'current',
    layout: layout && index % 13 === 12 ? 'placed' : layout,
    seed: `${index}`,
  };
}
