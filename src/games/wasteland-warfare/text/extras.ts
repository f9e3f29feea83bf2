import { type Language, listOf, translator } from '../../../text/phrases.ts';
import type { BoostCard, EventCard, Goal, Reward } from '../content/extras.ts';
import { RULESETS } from '../rules/editions.ts';
import { ref } from '../rules/fields.ts';
import { capitalised, modifierLines, type Speaker } from './cards.ts';
import { CARD_PHRASES } from './cards-phrases.ts';
import { nameOf } from './names.ts';
import { term } from './terms.ts';

/** The words of events, boosts and quests. */
export const EXTRAS = {
  events: { en: 'Event', de: 'Ereignis' },
  boosts: { en: 'Boost', de: 'Boost' },
  quests: { en: 'Quest', de: 'Quest' },
  practised: { en: 'practised', de: 'geübt' },
  cunning: { en: 'cunning', de: 'listig' },
  tactical: { en: 'tactical', de: 'taktisch' },
  instinctive: { en: 'instinctive', de: 'instinktiv' },
  atOnce: { en: '{{effect}} (every model, at once)', de: '{{effect}} (sofort, bei jedem Modell)' },
  lasting_one: { en: 'Every model, for this round: {{effect}}', de: 'Für alle Modelle in dieser Runde: {{effect}}' },
  lasting_other: {
    en: 'Every model, for {{count}} rounds: {{effect}}',
    de: 'Für alle Modelle, {{count}} Runden lang: {{effect}}',
  },
  nothing: { en: 'Nothing happens', de: 'Nichts geschieht' },
  nextAction: { en: 'For its next action: {{effect}}', de: 'Für die nächste Aktion: {{effect}}' },
  actions: { en: '+{{count}} action in this activation', de: '+{{count}} Aktion in dieser Aktivierung' },
  armourBoosts: { en: '+{{count}} armour boost', de: '+{{count}} Rüstungsbonus' },
  prepares: { en: 'a reaction marker, for no action', de: 'ein Reaktionsmarker, ohne Aktion' },
  'goal.charges': { en: 'Your charges: {{bound}}', de: 'Deine Anstürme: {{bound}}' },
  'goal.reactions': { en: 'Your reactions: {{bound}}', de: 'Deine Reaktionen: {{bound}}' },
  'goal.meleeKills': {
    en: 'Enemies removed with a melee weapon: {{bound}}',
    de: 'Mit einer Nahkampfwaffe entfernte Gegner: {{bound}}',
  },
  'goal.longKills': {
    en: 'Enemies removed at long range: {{bound}}',
    de: 'Auf lange Reichweite entfernte Gegner: {{bound}}',
  },
  'goal.won': { en: 'Win the battle', de: 'Gewinne die Schlacht' },
  'goal.enemiesRemoved': { en: 'Enemies removed: {{bound}}', de: 'Entfernte Gegner: {{bound}}' },
  'goal.enemiesUnhurt': { en: 'Enemies unhurt at the end: {{bound}}', de: 'Am Ende unverletzte Gegner: {{bound}}' },
  'goal.enemyLeader': { en: 'The enemy Leader is removed', de: 'Der gegnerische Anführer wird entfernt' },
  'goal.losses': { en: 'Your models removed: {{bound}}', de: 'Eigene entfernte Modelle: {{bound}}' },
  'goal.leaderDamage': {
    en: 'Damage on your Leader at the end: {{bound}}',
    de: 'Schaden deines Anführers am Ende: {{bound}}',
  },
  'goal.finds': {
    en: 'Found items held at the end: {{bound}}',
    de: 'Am Ende getragene Fundstücke: {{bound}}',
  },
  atLeast: { en: 'at least {{amount}}', de: 'mindestens {{amount}}' },
  atMost: { en: 'at most {{amount}}', de: 'höchstens {{amount}}' },
  zero: { en: 'none', de: '0' },
  caps: { en: '{{caps}} caps', de: '{{caps}} Kronkorken' },
  reward: { en: 'Reward: {{reward}}', de: 'Belohnung: {{reward}}' },
} as const;

function treatmentWords(language: Language, { heal, radiation, cures }: EventCard | BoostCard): string[] {
  const t = translator(CARD_PHRASES, language);
  const conditions = cures.map((condition) => term(language, `rules.${condition}`)).join(', ');
  return [
    ...(heal > 0 ? [t('heal', { points: heal })] : []),
    ...(radiation > 0 ? [t('radiation', { points: radiation })] : []),
    ...(conditions ? [t('cures', { conditions })] : []),
  ];
}

function lastingWords(speaker: Speaker, { modifiers }: EventCard | BoostCard): string {
  return modifierLines(speaker, RULESETS.classic, modifiers).join('; ');
}

function eventLines(speaker: Speaker, card: EventCard): string[] {
  const t = translator(EXTRAS, speaker.language);
  const [now, effect] = [treatmentWords(speaker.language, card).join(', '), lastingWords(speaker, card)];
  if (!now && !effect) return [t('nothing')];
  return [now && t('atOnce', { effect: now }), effect && t('lasting', { count: card.rounds, effect })];
}

function boostLines(speaker: Speaker, card: BoostCard): string[] {
  const t = translator(EXTRAS, speaker.language);
  const effect = lastingWords(speaker, card);
  return [
    ...treatmentWords(speaker.language, card),
    ...(['actions', 'armourBoosts'] as const).map((gain) => (card[gain] > 0 ? t(gain, { count: card[gain] }) : '')),
    card.prepares ? t('prepares') : '',
    effect && t('nextAction', { effect }),
  ];
}

export function goalWords(language: Language, { count, is, amount }: Goal): string {
  const t = translator(EXTRAS, language);
  return t(`goal.${count}`, { bound: t(is === 'atMost' && amount === 0 ? 'zero' : is, { amount }) });
}

export function rewardWords(speaker: Speaker, { caps, cards, boosts }: Reward): string {
  const t = translator(EXTRAS, speaker.language);
  const gains = [
    ...(caps > 0 ? [t('caps', { caps })] : []),
    ...cards.map((id) => nameOf(speaker, ref('cards', id))),
    ...boosts.map((id) => `${nameOf(speaker, ref('boosts', id))} (${t('boosts')})`),
  ];
  return t('reward', { reward: listOf(gains, speaker.language) });
}

/** What an event or a boost does, in sentences. Empty for any other reference. */
export function describeExtra(speaker: Speaker, reference: string): string {
  const [shelf, id = ''] = reference.split('/');
  const event = shelf === 'events' && speaker.content.events.find(id);
  const boost = shelf === 'boosts' && speaker.content.boosts.find(id);
  const lines = event ? eventLines(speaker, event) : boost ? boostLines(speaker, boost) : [];
  return lines
    .filter(Boolean)
    .map((line) => `${capitalised(line)}.`)
    .join(' ');
}
