export const PROFILE_ICONS = {
  health: gameIcon('hearts'),
  critical: gameIcon('clover'),
};

const FACTIONS = new Map([
  ['brotherhood-of-steel', gameIcon('winged-sword')],
  ['super-mutants', gameIcon('biceps')],
  ['survivors', gameIcon('campfire')],
  ['wasteland-raiders', gameIcon('skull-crossed-bones')],
  ['the-pack', gameIcon('paw-print')],
  ['the-operators', gameIcon('bullseye')],
  ['the-disciples', gameIcon('bloody-sword')],
]);

const CLASSES = new Map([
  ['brotherhood-paladin', gameIcon('black-knight-helm')],
  ['brotherhood-field-scribe', gameIcon('quill-ink')],
  ['brotherhood-knight', gameIcon('visored-helm')],
  ['brotherhood-aspirant', gameIcon('brodie-helmet')],
  ['brotherhood-initiate', gameIcon('steampunk-goggles')],
  ['mutants-master', gameIcon('ogre')],
  ['mutants-brute', gameIcon('brute')],
  ['mutants-enforcer', gameIcon('troll')],
  ['mutants-hound', gameIcon('hound')],
  ['mutants-skirmisher', gameIcon('orc-head')],
  ['survivors-local-leader', gameIcon('western-hat')],
  ['survivors-specialist-hunter', gameIcon('deer-head')],
  ['survivors-specialist-medic', gameIcon('first-aid-kit')],
  ['survivors-specialist-trader', gameIcon('swap-bag')],
  ['survivors-security-guard', gameIcon('police-officer-head')],
  ['survivors-swatter', gameIcon('baseball-glove')],
  ['survivors-good-boy', gameIcon('sitting-dog')],
  ['survivors-settler', gameIcon('farmer')],
  ['raiders-boss', gameIcon('warlord-helmet')],
  ['raiders-butcher', gameIcon('executioner-hood')],
  ['raiders-veteran', gameIcon('eyepatch')],
  ['raiders-scavver', gameIcon('gas-mask')],
  ['raiders-psycho', gameIcon('screaming')],
  ['raiders-scum', gameIcon('bandit')],
  ['pack-alpha', gameIcon('lion')],
  ['pack-top-dog', gameIcon('wolf-head')],
  ['pack-psycho', gameIcon('boar')],
  ['pack-scavver', gameIcon('hyena-head')],
  ['pack-waster', gameIcon('rat')],
  ['operators-boss', gameIcon('fedora')],
  ['operators-made-man', gameIcon('tie')],
  ['operators-psycho', gameIcon('brass-knuckles')],
  ['operators-scavver', gameIcon('spy')],
  ['operators-waster', gameIcon('billed-cap')],
  ['disciples-tormentor', gameIcon('iron-mask')],
  ['disciples-butcher', gameIcon('meat-cleaver')],
  ['disciples-psycho', gameIcon('skull-mask')],
  ['disciples-scavver', gameIcon('hooded-assassin')],
  ['disciples-waster', gameIcon('cultist')],
  ['mysterious-stranger', gameIcon('cloak-dagger')],
  ['security-turret', gameIcon('sentry-gun')],
  ['nukatron', gameIcon('vintage-robot')],
  ['dog', gameIcon('labrador-head')],
]);

export function factionIcon(id: string): string {
  return FACTIONS.get(id) ?? gameIcon('flying-flag');
}

export function classIcon(id: string): string {
  return CLASSES.get(id) ?? gameIcon('person');
}
