import { z } from 'zod';
import { blankable, LIST_VERSION, TypedName, typedChoice, typedList, typedText } from '../../../../text/list-file.ts';
import { type Language, localise } from '../../../../text/phrases.ts';
import type { Content } from '../../content/content.ts';
import { Crew, Member } from '../../content/crew.ts';
import { Printing, type Upgrade, WASTELAND } from '../../content/terms.ts';
import { STAT_NAMES, WASTELAND_NAME } from '../../text/crews.ts';

/** More than any crew may have, so that a miscounted one is still priced and told what is wrong. */
const MOST_ENTRIES = 50;

const { tier, games, caps, parts, scouting, locations } = Crew.shape;
const Points = blankable(locations.unwrap().element.shape.control.default(0));

/** A crew as people write it, with names in place of ids. Without `games` it is a new crew. */
export const Roster = z.strictObject({
  game: z.string(),
  version: blankable(z.literal(LIST_VERSION).optional()),
  name: typedText(Crew.shape.name),
  player: typedText(Crew.shape.name),
  faction: TypedName,
  figures: typedChoice(Printing, 'current'),
  games: blankable(games),
  tier: blankable(tier),
  caps: blankable(caps),
  parts: blankable(parts),
  scouting: blankable(scouting),
  turf: blankable(TypedName.optional()),
  locations: typedList(z.strictObject({ location: TypedName, control: Points, scouting: Points }), 12),
  chems: typedList(TypedName, 60),
  models: z
    .array(
      z.strictObject({
        name: typedText(Crew.shape.name),
        class: TypedName,
        weapons: typedList(TypedName, 4),
        count: blankable(z.int().min(1).max(MOST_ENTRIES).default(1)),
        upgrades: typedList(TypedName, 12),
        perks: typedList(TypedName, 12),
        /** `mod` counts from 1 here. */
        mods: typedList(z.strictObject({ weapon: TypedName, mod: z.int().min(1).max(99) }), 12),
        injuries: typedList(TypedName, 6),
        absent: blankable(Member.shape.absent),
      }),
    )
    .max(MOST_ENTRIES),
});
export type Roster = z.infer<typeof Roster>;

/** A file is easier to read and change without its empty fields. */
function withoutBlanks(fields: Record<string, unknown>): object {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value)),
  );
}

export function writeRoster(content: Content, crew: Crew, language: Language): object {
  const named = (shelf: 'factions' | 'classes' | 'weapons' | 'perks' | 'chems') => (id: string) =>
    localise(content[shelf].get(id).name, language);
  const place = (id: string) =>
    localise(id === WASTELAND ? WASTELAND_NAME : (content.hazards.find(id) ?? content.parks.get(id)).name, language);
  const stat = (id: Upgrade) => STAT_NAMES[id][language];
  return {
    ...withoutBlanks({
      ...{ game: 'factions', version: LIST_VERSION, name: crew.name, player: crew.player },
      faction: named('factions')(crew.faction),
      figures: crew.figures,
      ...{ games: crew.games, tier: (crew.games > 0 || crew.tier > 1) && crew.tier },
      ...{ caps: crew.caps, parts: crew.parts, scouting: crew.scouting },
      turf: crew.turf && place(crew.turf),
      locations: crew.locations.map(({ id, ...points }) => ({ location: place(id), ...points })),
      chems: crew.chems.map(named('chems')),
    }),
    models: crew.models.map((member) =>
      withoutBlanks({
        name: member.name,
        class: named('classes')(member.class),
        weapons: member.weapons.map(named('weapons')),
        upgrades: member.upgrades.map(stat),
        perks: member.perks.map(named('perks')),
        mods: member.mods.map(({ weapon, mod }) => ({ weapon: named('weapons')(weapon), mod: mod + 1 })),
        injuries: member.penalties.map(stat),
        absent: member.absent,
      }),
    ),
  };
}
