import { signed } from '../../../text/figures.ts';
import type { Contribution } from '../rules/fields.ts';
import { nameOf, type Reader } from './names.ts';

/** The words of the merged card. */
export const MODEL_CARD = {
  caps: { en: '{{caps}}\u00a0caps', de: '{{caps}}\u00a0Kronkorken' },
  health: { en: 'Health', de: 'Gesundheit' },
  tokens: {
    en: 'Damage: {{regular}} regular, {{radiation}} radiation',
    de: 'Schaden: {{regular}} regulär, {{radiation}} Strahlung',
  },
  move: { en: 'Move', de: 'Bewegung' },
  charge: { en: 'Charge', de: 'Ansturm' },
  awareness: { en: 'Awareness', de: 'Wahrnehmung' },
  steps: { en: 'Changes count in steps of colour.', de: 'Änderungen zählen in Farbstufen.' },
  armour: { en: 'Armour', de: 'Rüstung' },
  armourRule: {
    en: 'An armour roll up to the rating blocks what it shows.',
    de: 'Eine Rüstungsprobe bis zum Wert hält so viel auf, wie sie zeigt.',
  },
  strong: {
    en: '+{{strong}} strong armour, which always blocks: {{source}}',
    de: '+{{strong}} starke Rüstung, die immer wirkt: {{source}}',
  },
  boosts_one: { en: '1 armour boost', de: '1 Rüstungsbonus' },
  boosts_other: { en: '{{count}} armour boosts', de: '{{count}} Rüstungsboni' },
  boostRule: {
    en: 'Each gives 1 strong armour against one hit.',
    de: 'Jeder gibt 1 starke Rüstung gegen einen Treffer.',
  },
  luck_one: { en: '1 luck token', de: '1 Glücksmarker' },
  luck_other: { en: '{{count}} luck tokens', de: '{{count}} Glücksmarker' },
  luckRule: {
    en: 'Spend one for an even chance to hit, dodge, cancel 1 damage or gain a critical point.',
    de: 'Jeder gibt eine 50-%-Chance, zu treffen, auszuweichen, 1 Schaden zu verhindern oder einen Krit-Punkt zu erhalten.',
  },
  intact: { en: 'Suit intact: {{left}} of {{capacity}}', de: 'Anzug intakt: {{left}} von {{capacity}}' },
  degraded: { en: 'Suit degraded', de: 'Anzug abgenutzt' },
  quick: { en: 'For 1 AP', de: 'Für 1 AP' },
  quickRule: {
    en: 'A quick action, at −2 or one step shorter. Each icon works once per activation.',
    de: 'Eine Schnellaktion, mit −2 oder eine Stufe kürzer. Jedes Symbol wirkt einmal je Aktivierung.',
  },
  'ap.movement': { en: 'Move', de: 'Bewegung' },
  'ap.attack': { en: 'Attack', de: 'Angriff' },
  'ap.expertise': { en: 'Expertise', de: 'Expertise' },
  'ap.prepare': { en: 'Prepare', de: 'Vorbereiten' },
  skill: { en: 'Skill', de: 'Wert' },
  damage: { en: 'Damage', de: 'Schaden' },
  contact: { en: 'In contact', de: 'In Kontakt' },
  laid: { en: 'When set off', de: 'Beim Auslösen' },
  upTo: { en: 'to {{inches}}″', de: 'bis {{inches}}″' },
  noSkill: { en: 'Cannot use it: no {{skill}} skill', de: 'Nicht nutzbar: Fertigkeit {{skill}} fehlt' },
  tooWeak: { en: 'Cannot use it: too weak', de: 'Nicht nutzbar: zu schwach' },
  empty: { en: 'Empty until it next activates', de: 'Leer bis zur nächsten Aktivierung' },
  meter: { en: 'Crit {{charge}}/{{rating}}', de: 'Krit {{charge}}/{{rating}}' },
  meterRule: {
    en: 'Each hit adds a critical point. A full meter buys a critical attack.',
    de: 'Jeder Treffer bringt einen Krit-Punkt. Ein volles Crit-Meter erlaubt einen kritischen Angriff.',
  },
  primed: { en: 'Tokens {{charge}}/{{rating}}', de: 'Marker {{charge}}/{{rating}}' },
  ours: { en: 'ours', de: 'von uns' },
  oursTip: {
    en: 'Written for Overseer. It is in no printed set.',
    de: 'Für Overseer geschrieben. Sie liegt keiner gedruckten Box bei.',
  },
  doubtful: {
    en: 'Doubtful: the sources are unsure of this figure.',
    de: 'Unsicher: Die Quellen belegen diesen Wert nicht eindeutig.',
  },
  inEffect: { en: 'in effect', de: 'wirkt' },
  addicted: { en: 'addicted', de: 'abhängig' },
} as const;

/** A derived number's sources, one a line. */
export function sourceLines(reader: Pick<Reader, 'content' | 'language'>, parts: readonly Contribution[]): string[] {
  return parts.map(({ source, amount }, index) => `${nameOf(reader, source)} ${index === 0 ? amount : signed(amount)}`);
}
