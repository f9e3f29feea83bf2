import { distinct } from '../../../engine/lists.ts';
import { wholeNumber } from '../../../text/arguments.ts';
import { type Language, localise } from '../../../text/phrases.ts';
import { problemsOf } from '../../../text/problem.ts';
import type { Flags } from '../../commands.ts';
import { namesIn } from '../../flags.ts';
import type { Term, Weapon } from '../content/cards.ts';
import type { Content } from '../content/content.ts';
import { modified } from '../rules/crews/profile.ts';
import { attackChemsIn, MATCHUP_LIMITS, type Matchup, weaponsIn } from '../rules/odds/matchup.ts';
import { modName } from '../text/crews.ts';
import { className } from '../text/matchup.ts';
import { cardNamed } from './names.ts';

const MOST_PERKS = 12;

const problem = problemsOf({
  incomplete: {
    en: '--{{flag}} is missing. Give a FILE, or --attacker, --weapon and --target.',
    de: '--{{flag}} fehlt. Gib eine Datei an oder --attacker, --weapon und --target.',
  },
  noMods: { en: '--mods: {{weapon}} has no modifications.', de: '--mods: {{weapon}} hat keine Modifikationen.' },
  unknownMod: { en: '--mods: {{weapon}} has {{known}}.', de: '--mods: Für {{weapon}} gibt es {{known}}.' },
  tooMany: { en: '--{{flag}} takes {{most}} names at most.', de: '--{{flag}} erlaubt höchstens {{most}} Namen.' },
});

function modsIn(content: Content, { mods }: Flags, weapon: Weapon): number[] {
  const chosen = distinct(namesIn(mods).map((number) => Number(number) - 1));
  if (chosen.every((index) => weapon.mods[index])) return chosen;
  throw problem(weapon.mods.length > 0 ? 'unknownMod' : 'noMods', (language: Language) => ({
    weapon: localise(weapon.name, language),
    known: weapon.mods.map((_, index) => `${index + 1} (${modName(content, weapon, index, language)})`).join(', '),
  }));
}

export function matchupInFlags(content: Content, flags: Flags): Matchup {
  const given = (flag: string) => {
    const name = flags[flag];
    if (name === undefined) throw problem('incomplete', { flag });
    return name;
  };
  const some = (flag: string, cards: readonly Term[]) => {
    const ids = distinct(namesIn(flags[flag]).map((name) => cardNamed(`--${flag}`, name, cards).id));
    if (ids.length > MOST_PERKS) throw problem('tooMany', { flag, most: MOST_PERKS });
    return ids;
  };
  const count = (flag: keyof typeof MATCHUP_LIMITS, usual = 0) =>
    wholeNumber(`--${flag}`, flags[flag] ?? `${usual}`, 0, MATCHUP_LIMITS[flag]);
  // A name that several Factions share means the first of them.
  const classes = [
    ...content.classes.all,
    ...content.classes.all.map(({ id }) => ({ id, name: className(content, id) })),
  ];
  const classIn = (flag: string) => cardNamed(`--${flag}`, given(flag), classes).id;
  const attacker = classIn('attacker');
  const weapon = cardNamed('--weapon', given('weapon'), weaponsIn(content));
  const mods = modsIn(content, flags, weapon);
  return {
    attacker,
    weapon: weapon.id,
    mods,
    perks: some('perks', content.perks.all),
    chems: some('chems', attackChemsIn(content)),
    inches: count('inches', modified(weapon, mods).range),
    wideOpen: flags.open === true,
    supporters: count('supporters'),
    aim: flags.aim === true,
    moved: flags.moved === true,
    above: flags.above === true,
    burst: flags.burst === true,
    led: flags.led === true,
    irradiated: flags.irradiated === true,
    target: classIn('target'),
    targetPerks: some('defences', content.perks.all),
    harm: count('harm'),
    injuries: count('injuries'),
  };
}
