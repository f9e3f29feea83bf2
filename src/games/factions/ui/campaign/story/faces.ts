import { type PhraseKey, translator } from '../../../../../text/phrases.ts';
import { CAPS_PER_REACH } from '../../../campaign/rules/actions/dealings.ts';
import { GIFTS } from '../../../campaign/rules/actions/later-captives.ts';
import { locate, profile, sheetAt } from '../../../campaign/rules/crews.ts';
import { stockOf } from '../../../campaign/rules/ledger.ts';
import type { About, Pick, Topic } from '../../../campaign/rules/options.ts';
import { rowAt } from '../../../campaign/tables/lookup.ts';
import { Facility } from '../../../campaign/tables/terms.ts';
import { type Reading, statName, whoName } from '../../../campaign/text/names.ts';
import { rowName } from '../../../campaign/text/results.ts';
import { FACILITIES } from '../../../campaign/text/terms.ts';
import type { Term } from '../../../content/cards.ts';
import { Upgrade } from '../../../content/terms.ts';
import { CREW_WORDS, keywordName, keywordText, STAT_USES } from '../../../text/crews.ts';
import { gainName, locationName, sourceName } from '../../../text/names.ts';
import { classIcon, factionIcon } from '../../icons.ts';
import { PANEL_ICONS } from '../../panels/icons.ts';
import { ACTION_ICONS, FACILITY_ICONS, ICONS, STOCK_ICONS } from '../icons.ts';
import { STORY } from './text.ts';

/** What the card of an option shows. */
export interface Face {
  title: string;
  shape?: string;
  /** A die that stands in place of the shape. */
  die?: number | undefined;
  text?: string | undefined;
  badge?: string | undefined;
}

type Describe = (reading: Reading, pick: Pick, about: About) => Face;

function termFace({ language, state }: Reading, term: Term): Face {
  return { title: keywordName({ term }, language), text: keywordText({ term }, language, state.printing) };
}

function facilityFace({ language }: Reading, facility: Facility): Face {
  const { name, text } = FACILITIES[facility];
  return { shape: FACILITY_ICONS[facility], title: name[language], text: text[language] };
}

const facility: Describe = (reading, { value }) => facilityFace(reading, Facility.parse(value));

const chem: Describe = (reading, { value = '' }) => ({
  ...termFace(reading, reading.content.chems.get(value)),
  shape: PANEL_ICONS.chem,
});

const place: Describe = (reading, { value = '' }, { crew }) => {
  const sheet = sheetAt(reading, crew);
  const park = reading.content.parks.find(value);
  const held = { control: stockOf(sheet, 'control', value), scouting: stockOf(sheet, 'scouting', value) };
  return {
    ...{ shape: ICONS.place, title: locationName(reading, value) },
    text: park && reading.state.settings.parkRules ? termFace(reading, park).text : undefined,
    badge: held.control + held.scouting > 0 ? translator(STORY, reading.language)('holds', held) : undefined,
  };
};

export const modelFace: Describe = (reading, { model: id }, { crew }) => {
  const { owner, model } = locate(reading, id);
  const { rating, role } = profile(reading, model);
  const words = translator(CREW_WORDS, reading.language);
  const facts = [sourceName(reading, `classes/${model.class}`), words(role), owner.id !== crew && owner.name];
  return {
    ...{ shape: classIcon(model.class), title: whoName(reading, model) },
    ...{ text: facts.filter(Boolean).join(' · '), badge: `${words('rating')} ${rating}` },
  };
};

/** A stat of the model in question, which is about to rise by 1. */
const rising: Describe = (reading, { value, amount }, { model }) => {
  const stat = Upgrade.parse(value);
  const { special, health } = profile(reading, locate(reading, model).model);
  const from = stat === 'health' ? health : special[stat];
  return {
    ...{ shape: ACTION_ICONS.recuperate, die: amount, title: statName(reading, stat) },
    ...{ text: STAT_USES[stat][reading.language], badge: `${from} → ${from + 1}` },
  };
};

const upgrade: Describe = (reading, pick, about) => {
  const { model } = locate(reading, about.model);
  const trained = { ...model, upgrades: [...model.upgrades, Upgrade.parse(pick.value)] };
  const rating = profile(reading, trained).rating - profile(reading, model).rating;
  const face = rising(reading, pick, about);
  return { ...face, badge: `${face.badge} · ${said(reading, 'rating', { rating })}` };
};

const perk: Describe = (reading, { value = '' }, about) => {
  const card = reading.content.perks.get(value);
  const { stat = '', value: least = '' } = card.requisite ?? {};
  const isFresh = stat === about.value && reading.state.mode === 'reach';
  return {
    ...termFace(reading, card),
    badge: `${stat} ${least}${isFresh ? ` · ${translator(STORY, reading.language)('justRaised')}` : ''}`,
  };
};

function said({ language }: Reading, key: string, values = {}): string {
  return translator(STORY, language)(key as PhraseKey<typeof STORY>, values);
}

/** The topics whose options are one plain card each. */
export const FACES: Partial<Record<Topic, Describe>> = {
  ...{ homePark: place, movePark: place, shed: place, scoutPlace: place },
  ...{ borrow: facility, wreck: facility, abandon: facility, craft: chem },
  ...{ rescue: modelFace, negotiate: modelFace, captive: modelFace, bountyOn: modelFace },
  ...{ upgrade, cure: rising, perk },
  die(reading, { amount: die = 1 }, about) {
    const table = reading.state.tables.dice.find(({ id }) => id === about.table);
    if (!table) return { die, title: String(die) };
    if (table.kind === 'facility') return { ...facilityFace(reading, rowAt(table, die).result), die };
    return { die, title: rowName(table.kind, rowAt(table, die), reading.language) };
  },
  reroll: (reading, { value }, { faces: [first, second] = [] }) => ({
    shape: ICONS.tables,
    title: said(reading, `reroll.${value}`, { first, second }),
  }),
  moreDice: (reading, { amount = 0 }) => ({
    shape: ICONS.tables,
    title: said(reading, 'diceCount', { count: amount + 1 }),
    badge: gainName(reading, 'scouting', amount),
  }),
  bountyReach: (reading, { amount = 0 }) => ({
    shape: ACTION_ICONS.bounty,
    title: gainName(reading, 'caps', amount * CAPS_PER_REACH),
    badge: gainName(reading, 'reach', amount),
  }),
  tradeTo(reading, { crew = 0 }) {
    const { name, faction } = sheetAt(reading, crew);
    return { shape: factionIcon(faction), title: name };
  },
  offering(reading, { value }) {
    const boons = Object.entries(GIFTS).find(([gift]) => gift === value)?.[1];
    const title = boons
      ? rowName('vault', { result: 'loot', boons }, reading.language)
      : said(reading, `gift.${value}`);
    return { shape: PANEL_ICONS.effect, title };
  },
  sellChem: (reading, pick, about) => ({
    ...chem(reading, pick, about),
    badge: said(reading, 'sell', { price: gainName(reading, 'caps', about.amount ?? 0) }),
  }),
  copy(reading, pick, about) {
    const learned = reading.content.perks.find(pick.value ?? '');
    const gain = learned ? termFace(reading, learned) : { title: `${statName(reading, pick.value ?? '')} +1` };
    return { ...gain, shape: STOCK_ICONS.xp, badge: modelFace(reading, pick, about).title };
  },
};
