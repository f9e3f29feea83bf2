import { at, distinct } from '../../../../engine/lists.ts';
import { type Named, NameIndex } from '../../../../text/name-index.ts';
import type { Faction, ModelClass } from '../../content/cards.ts';
import type { Content } from '../../content/content.ts';
import { type Crew, Member } from '../../content/crew.ts';
import { STATS, Upgrade, WASTELAND } from '../../content/terms.ts';
import { STAT_NAMES, WASTELAND_NAME } from '../../text/crews.ts';
import { type Breach, breach } from './breaches.ts';
import { checkCrew, classesOf } from './check.ts';
import { reputationOf, setsOf } from './profile.ts';
import type { Roster } from './roster.ts';

export interface Reading {
  /** All that could be made out. Null if not even the Faction could. */
  crew: Crew | null;
  /** What `crew` lacks, and why. */
  unknown: Breach[];
  cost: number;
  breaches: Breach[];
}

type Entry = Roster['models'][number];

/** Looks names up, and notes those that it cannot find. */
class Reader {
  readonly unknown: Breach[] = [];
  /** A misspelt Champion is one problem: the crew is not also told that it lacks one. */
  readonly excused = new Set<Breach['kind']>();
  private readonly indexes = new Map<readonly Named[], NameIndex<Named>>();

  constructor(readonly content: Content) {}

  index<Card extends Named>(cards: readonly Card[]): NameIndex<Card> {
    const index = this.indexes.get(cards) ?? new NameIndex(cards);
    this.indexes.set(cards, index);
    return index as NameIndex<Card>;
  }

  find<Card extends Named>(kind: Breach['kind'], cards: readonly Card[], typed: string): Card | undefined {
    const card = this.index(cards).find(typed);
    if (!card) this.unknown.push(breach(kind, null, { typed, nearest: this.index(cards).nearest(typed) }));
    return card;
  }

  ids<Card extends Named>(kind: Breach['kind'], cards: readonly Card[], names: readonly string[]): Card['id'][] {
    return names.flatMap((typed) => this.find(kind, cards, typed)?.id ?? []);
  }
}

const statsOf = <Stat extends Upgrade>(stats: readonly Stat[]) => stats.map((id) => ({ id, name: STAT_NAMES[id] }));
const UPGRADES = statsOf(Upgrade.options);
const INJURIES = statsOf(STATS.filter((stat) => stat !== 'L'));

function readClass(reader: Reader, faction: Faction, own: ModelClass[], typed: string): ModelClass | undefined {
  const index = reader.index(own);
  const found = index.find(typed);
  if (found) return found;
  const nearest = index.nearest(typed);
  const foreign = reader.index(reader.content.classes.all).find(typed);
  reader.unknown.push(breach(foreign ? 'otherClass' : 'unknownClass', null, { typed, faction, nearest }));
  const { role } = foreign ?? index.find(nearest) ?? {};
  reader.excused.add('noModels');
  if (role === 'leader') reader.excused.add('noLeader');
  if (role === 'grunt') reader.excused.add('gruntShare').add('unrecruitable');
  else reader.excused.add('tooManyGrunts');
  return undefined;
}

/** Undefined if a name is unknown. Several may stand in one text, as in `Pipe Pistol + Machete`. */
function readWeapons(reader: Reader, typed: readonly string[]): string[] | undefined {
  const { all } = reader.content.weapons;
  const isKnown = (name: string) => !!reader.index(all).find(name);
  const names = typed.flatMap((text) => {
    const parts = text.split(/[+,;&]| and | und /i).map((part) => part.trim());
    return !isKnown(text) && parts.some(isKnown) ? parts.filter(Boolean) : [text];
  });
  const ids = reader.ids('unknownWeapon', all, names);
  return ids.length === names.length ? ids : undefined;
}

function readMods(reader: Reader, mods: Entry['mods']): Member['mods'] {
  return mods.flatMap(({ weapon: typed, mod: number }) => {
    const weapon = reader.find('unknownWeapon', reader.content.weapons.all, typed);
    if (!weapon) return [];
    if (number <= weapon.mods.length) return [{ weapon: weapon.id, mod: number - 1 }];
    reader.unknown.push(breach('unknownMod', null, { weapon, number, most: weapon.mods.length }));
    return [];
  });
}

function readMember(reader: Reader, modelClass: ModelClass, weapons: string[], entry: Entry): Member {
  return {
    ...{ name: entry.name, class: modelClass.id, weapons },
    mods: readMods(reader, entry.mods),
    upgrades: reader.ids('unknownStat', UPGRADES, entry.upgrades),
    perks: reader.ids('unknownPerk', reader.content.perks.all, entry.perks),
    penalties: distinct(reader.ids('unknownStat', INJURIES, entry.injuries)),
    absent: entry.absent,
  };
}

function readHoldings(reader: Reader, roster: Roster): Pick<Crew, 'turf' | 'locations' | 'chems'> {
  const { hazards, parks, chems } = reader.content;
  const places = [{ id: WASTELAND, name: WASTELAND_NAME }, ...parks.all];
  const locations = roster.locations.flatMap(({ location, ...points }) =>
    reader.ids('unknownPlace', places, [location]).map((id) => ({ id, ...points })),
  );
  return {
    turf: (roster.turf && reader.find('unknownPlace', [...hazards.all, ...parks.all], roster.turf)?.id) ?? null,
    locations: distinct(locations, ({ id }) => id),
    chems: reader.ids('unknownChem', chems.all, roster.chems),
  };
}

/** A model with an unknown weapon costs nothing, but counts toward the crew's limits. */
export function readRoster(content: Content, roster: Roster): Reading {
  const reader = new Reader(content);
  const faction = reader.find('unknownFaction', content.factions.all, roster.faction);
  if (!faction) return { crew: null, unknown: reader.unknown, cost: 0, breaches: reader.unknown };
  const own = classesOf(content, faction.id);
  const misspelt = new Set<Member>();
  const models = roster.models.flatMap((entry) => {
    const modelClass = readClass(reader, faction, own, entry.class);
    const weapons = readWeapons(reader, entry.weapons);
    if (!modelClass) return [];
    const [first, second] = setsOf(modelClass, roster.figures);
    const implied = entry.weapons.length === 0 && !second ? first?.weapons : undefined;
    const member = readMember(reader, modelClass, implied ?? weapons ?? [], entry);
    if (!weapons) misspelt.add(member);
    return Array<Member>(entry.count).fill(member);
  });
  const { name, player, figures, tier, games, caps, parts, scouting } = roster;
  const crew: Crew = {
    ...{ name, player, faction: faction.id, figures, tier, games, caps, parts, scouting },
    ...readHoldings(reader, roster),
    models,
  };
  const about = ({ entry }: Breach, test: (member: Member) => boolean) => entry !== null && test(at(models, entry));
  const broken = checkCrew(content, crew).filter(
    (each) => !reader.excused.has(each.kind) && !about(each, (member) => misspelt.has(member)),
  );
  const isLeftOut = (member: Member) => !Member.safeParse(member).success;
  const once = (breaches: Breach[]) => distinct(breaches, ({ explain }) => explain('en'));
  return {
    crew: { ...crew, models: models.filter((member) => !isLeftOut(member)) },
    unknown: once([...reader.unknown, ...broken.filter((each) => about(each, isLeftOut))]),
    cost: reputationOf(content, crew),
    breaches: once([...reader.unknown, ...broken]),
  };
}
