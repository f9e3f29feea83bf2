import { LOG as ON_SCREEN } from '../../text/log-phrases.ts';

/** The lines of the game on screen, and those that differ where the cards and the map are real. */
export const LOG = {
  ...ON_SCREEN,
  power: {
    en: 'The opposing token advances to {{count}} of {{limit}}.',
    de: 'Der gegnerische Marker rückt auf {{count}} von {{limit}} vor.',
  },
  setback: {
    en: 'The opposing token goes back to {{count}} of {{limit}}.',
    de: 'Der gegnerische Marker fällt auf {{count}} von {{limit}} zurück.',
  },
  overrun: { en: 'It has reached the last space.', de: 'Er hat das letzte Feld erreicht.' },
  loyalBonus: {
    en: 'The loyal faction advances: resolve the “+” effect on the scenario sheet. The track does not move.',
    de: 'Die verbündete Fraktion rückt vor: Führt den „+“-Effekt des Szenariobogens aus. Die Leiste bleibt, wie sie ist.',
  },
  activation: { en: 'The activation card: {{kinds}}.', de: 'Die Aktivierungskarte: {{kinds}}.' },
  sheet: { en: 'The sheet’s activation effect is resolved.', de: 'Der Aktivierungseffekt des Bogens ist ausgeführt.' },
  count: { en: '{{counter}}: now {{count}}.', de: '{{counter}}: jetzt {{count}}.' },
  campPlaced: {
    en: 'A C.A.M.P. is set up, which makes {{count}} on the map.',
    de: 'Ein C.A.M.P. wird errichtet; auf dem Spielplan sind jetzt {{count}}.',
  },
  goalEntered: { en: 'A goal is revealed ({{goal}}).', de: 'Ein Ziel liegt aus ({{goal}}).' },
  goal: { en: 'Goal completed ({{goal}}). Turn it facedown.', de: 'Ziel erreicht ({{goal}}). Dreht es um.' },
  moved: { en: 'Card no. {{cards}} → {{place}}', de: 'Karte Nr. {{cards}} → {{place}}' },
  movedByHand: { en: 'Corrected by hand: {{cards}} → {{place}}', de: 'Von Hand korrigiert: {{cards}} → {{place}}' },
  shuffleIn_one: {
    en: 'Shuffle each added card with the deck’s top card, and put them on top.',
    de: 'Mischt jede neue Karte mit der obersten des Stapels und legt beide obenauf.',
  },
  shuffleIn_other: {
    en: 'Shuffle each added card with the deck’s top {{count}} cards, and put them on top.',
    de: 'Mischt jede neue Karte mit den obersten {{count}} des Stapels und legt sie obenauf.',
  },
  gear: { en: '{{who}} · {{change}}', de: '{{who}} · {{change}}' },
  level_one: { en: '{{who}} earns a level.', de: '{{who}} steigt auf.' },
  level_other: { en: '{{who}} earns {{count}} levels.', de: '{{who}} steigt {{count}}-mal auf.' },
  perk: {
    en: '{{who}} already has {{letter}}, and takes a perk that shows it, or else one that shows another of their letters.',
    de: '{{who}} hat {{letter}} schon und nimmt ein Talent mit diesem Buchstaben, sonst eines mit einem anderen eigenen.',
  },
  mutation: { en: '{{who}} has the rads to mutate.', de: '{{who}} hat genug Rads, um zu mutieren.' },
  mutated: { en: '{{who}} has turned up their mutation.', de: '{{who}} hat die Mutation aufgedeckt.' },
  recovered: { en: '{{who}} is back on the starting tile.', de: '{{who}} ist zurück auf dem Startgebiet.' },
  fight: { en: '{{who}} fights an enemy: {{enemy}}.', de: '{{who}} kämpft. Gegner: {{enemy}}.' },
  granted: { en: 'Rerolls from cards for {{who}}: {{count}}.', de: 'Neuwürfe durch Karten für {{who}}: {{count}}.' },
  extraScore: { en: 'Cards add {{count}} to the roll.', de: 'Karten erhöhen den Wurf um {{count}}.' },
  extraArmor: { en: 'Cards add {{count}} armour.', de: 'Karten erhöhen die Rüstung um {{count}}.' },
  kill: { en: '{{who}} kills the enemy.', de: '{{who}} besiegt den Gegner.' },
  survives: { en: 'The enemy survives.', de: 'Der Gegner überlebt.' },
  retreat: {
    en: 'The enemy survives and retreats: turn it facedown.',
    de: 'Der Gegner überlebt und zieht sich zurück: Dreht ihn um.',
  },
  loot: { en: '{{who}} draws a loot card.', de: '{{who}} zieht eine Beutekarte.' },
  replace: {
    en: 'If it stood on the map, put a new one of its type facedown on the nearest space with its icon.',
    de: 'Stand er auf dem Spielplan, legt einen neuen seiner Art verdeckt auf das nächste Feld mit seinem Symbol.',
  },

  goalClosed: { en: 'goal {{number}} is complete.', de: 'Ziel {{number}} ist erreicht.' },
  goalOpened: { en: 'goal {{number}} is open again.', de: 'Ziel {{number}} ist wieder offen.' },
  'turned.lead': { en: 'die {{number}} shows {{face}}.', de: 'Würfel {{number}} zeigt {{face}}.' },
  'turned.assistant': { en: 'the assist die shows {{face}}.', de: 'Der Hilfswürfel zeigt {{face}}.' },
  calledOff: { en: 'the roll is called off.', de: 'Der Wurf entfällt.' },
  faces: { en: 'the faces now match the table’s dice.', de: 'Die Würfelseiten entsprechen jetzt den echten.' },

  title: { en: '{{scenario}}: {{team}}', de: '{{scenario}}: {{team}}' },
  standing: {
    en: 'Round {{round}}, power {{power}} of {{limit}}, goals {{done}} of {{required}}',
    de: 'Runde {{round}}, Macht {{power}} von {{limit}}, Ziele {{done}} von {{required}}',
  },
  'ended.won': { en: 'Won in round {{round}}', de: 'Gewonnen in Runde {{round}}' },
  'ended.lost': { en: 'Lost in round {{round}}', de: 'Verloren in Runde {{round}}' },
} as const;
