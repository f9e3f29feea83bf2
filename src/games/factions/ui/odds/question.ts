import { z } from 'zod';
import { distinct, range } from '../../../../engine/lists.ts';
import { field } from '../../../../ui/odds/question.ts';
import type { Content } from '../../content/content.ts';
import type { Ability } from '../../rules/abilities/ability.ts';
import { abilities } from '../../rules/abilities/registry.ts';
import { attackChemsIn, MATCHUP_LIMITS, type Matchup, weaponsIn } from '../../rules/odds/matchup.ts';
import { className } from '../../text/matchup.ts';

export const MOST_PERKS = 6;

export function choicesIn(content: Content) {
  const perksThat = (matter: (ability: Ability) => unknown) =>
    content.perks.all.filter(({ id }) => matter(abilities().get(`perks/${id}`) ?? {}));
  return {
    classes: content.classes.all.map(({ id }) => ({ id, name: className(content, id) })),
    weapons: weaponsIn(content),
    chems: attackChemsIn(content),
    perks: perksThat(
      ({ own = {}, arms, on }) =>
        own.stat || own.bonus || own.smiles || own.armour || own.range || arms || on?.attacking,
    ),
    defences: perksThat(
      ({ own, opposing, all, on }) =>
        own?.harmLimit || own?.immuneToToxins || opposing?.wideOpen || all?.unlucky || on?.critical || on?.falling,
    ),
  };
}

/** The fields of the weapons that are compared, each with that of its modifications. */
export const SLOTS = [
  ['weapon', 'mods'],
  ['second', 'secondMods'],
  ['third', 'thirdMods'],
] as const;

type Cards = readonly { id: string }[];

const idsOf = (cards: Cards) => cards.map(({ id }) => id);
const mods = () => field.someOf(range(8).map(String));

export function questionFor(content: Content) {
  const { classes, weapons, chems, perks, defences } = choicesIn(content);
  return z.object({
    attacker: field.card(classes, 'brotherhood-knight'),
    weapon: field.card(weapons, 'laser-rifle'),
    mods: mods(),
    second: field.card(weapons),
    secondMods: mods(),
    third: field.card(weapons),
    thirdMods: mods(),
    perks: field.someOf(idsOf(perks), MOST_PERKS),
    chems: field.someOf(idsOf(chems)),
    inches: field.count(0, MATCHUP_LIMITS.inches, 10),
    supporters: field.count(0, MATCHUP_LIMITS.supporters),
    wideOpen: field.flag(),
    aim: field.flag(),
    moved: field.flag(),
    above: field.flag(),
    burst: field.flag(),
    led: field.flag(),
    irradiated: field.flag(),
    target: field.card(classes, 'raiders-scavver'),
    targetPerks: field.someOf(idsOf(defences), MOST_PERKS),
    harm: field.count(0, MATCHUP_LIMITS.harm),
    injuries: field.count(0, MATCHUP_LIMITS.injuries),
  });
}
export type Question = z.infer<ReturnType<typeof questionFor>>;

/** One for each weapon. The same weapon with other modifications counts as another. */
export function matchupsOf(content: Content, question: Question): Matchup[] {
  const matchups = SLOTS.filter(([slot]) => question[slot]).map(([slot, fitted]) => {
    const weapon = content.weapons.get(question[slot]);
    const mods = range(weapon.mods.length).filter((index) => question[fitted].includes(`${index}`));
    return { ...question, weapon: weapon.id, mods };
  });
  return distinct(matchups, keyOf);
}

export function keyOf({ weapon, mods }: Matchup): string {
  return `${weapon} ${mods}`;
}
