export const ROLLS = {
  skill: { en: 'Skill {{value}}', de: 'Fertigkeitswert {{value}}' },
  certain: {
    en: 'A critical attack: no skill die, and a certain hit.',
    de: 'Ein kritischer Angriff: kein Fertigkeitswürfel, ein sicherer Treffer.',
  },
  skillDie: { en: 'Skill die: {{value}}', de: 'Fertigkeitswürfel: {{value}}' },
  'face.ap': { en: 'an action point', de: 'ein Aktionspunkt' },
  'face.crit': { en: 'a critical point', de: 'ein Krit-Punkt' },
  'mark.ap': { en: 'AP', de: 'AP' },
  'mark.crit': { en: 'CP', de: 'KP' },
  passed: { en: '{{result}} against {{skill}}: success', de: '{{result}} gegen {{skill}}: Erfolg' },
  failed: { en: '{{result}} against {{skill}}: failure', de: '{{result}} gegen {{skill}}: Fehlschlag' },
  damageTo: { en: 'Damage to {{who}}', de: 'Schaden für {{who}}' },
  armourDie: { en: 'Armour die: {{roll}}', de: 'Rüstungswürfel: {{roll}}' },
  damageAgainst: {
    en: '{{points}} {{type}} against armour {{armour}}',
    de: '{{points}} {{type}} gegen Rüstung {{armour}}',
  },
  immune: { en: 'X (immune)', de: 'X (immun)' },
  hit: { en: 'Hit', de: 'Treffen' },
  removes: { en: 'Remove it', de: 'Ausschalten' },
  mean: { en: 'Damage: {{damage}} on average', de: 'Schaden: {{damage}} im Schnitt' },
  intoMelee: {
    en: 'The hit may land on any model that touches it, a friend too.',
    de: 'Der Treffer kann jedes Modell erwischen, das es berührt, auch ein eigenes.',
  },
  area: { en: 'The blast hits every base under it.', de: 'Die Explosion trifft jede Base darunter.' },
} as const;
