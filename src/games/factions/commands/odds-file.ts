import { z } from 'zod';
import { named, nearestName } from '../../../text/arguments.ts';
import { type Language, translator } from '../../../text/phrases.ts';
import type { Source } from '../../commands.ts';
import { namesIn } from '../../flags.ts';
import { builtInContent as content } from '../content/built-in.ts';
import { Count, Critical, type Criticals, GRADED_CRITICALS } from '../content/terms.ts';
import { HARM_LIMIT } from '../rules/damage.ts';
import type { Dice } from '../rules/odds/test-odds.ts';
import { threatsOf, type Victim } from '../rules/odds/victim.ts';
import { spellingsOf } from './names.ts';

const MOST_DICE = 100;
const HIGHEST_GRADE = 20;

const WORDS = {
  tooManyDice: {
    en: 'The limit is {{most}} dice in a pool, Bonus Dice included.',
    de: 'Die Grenze liegt bei {{most}} Würfeln je Probe, Bonuswürfel eingerechnet.',
  },
  unknownCritical: {
    en: 'There is no Critical Effect "{{value}}". The nearest is "{{nearest}}".',
    de: 'Es gibt keinen kritischen Effekt „{{value}}“. Am nächsten kommt „{{nearest}}“.',
  },
  needsGrade: {
    en: '{{name}} takes a number from 1 to {{most}}, such as "{{name}} 2".',
    de: '{{name}} braucht eine Zahl von 1 bis {{most}}, etwa „{{name}} 2“.',
  },
  needlessGrade: { en: '{{name}} takes no number.', de: '{{name}} wird ohne Zahl geschrieben.' },
  needsAgility: {
    en: 'This field is missing, and Ignite rolls against it.',
    de: 'Dieses Feld fehlt, doch Entzünden würfelt dagegen.',
  },
  overHarmed: {
    en: 'A model has no more Harm than its Harm Limit of {{most}} (FF-DMG-2).',
    de: 'Ein Modell hat nicht mehr Blessuren als sein Limit von {{most}} (FF-DMG-2).',
  },
  down: {
    en: 'With as many Injuries as Health the Target is Out already (FF-DMG-3).',
    de: 'Mit so vielen Verletzungen wie Gesundheit ist das Ziel schon kampfunfähig (FF-DMG-3).',
  },
};

function schemaIn(language: Language) {
  const tooMany = translator(WORDS, language)('tooManyDice', { most: MOST_DICE });
  const dice = z.number().max(MOST_DICE, tooMany).pipe(z.int().min(0));
  const positive = Count.min(1);
  return z.strictObject({
    dice,
    bonus: dice.default(0),
    stat: positive,
    luck: Count,
    unlucky: z.boolean().default(false),
    critical: z.string().max(200).nullish(),
    target: z.strictObject({
      endurance: positive,
      agility: positive.optional(),
      health: positive,
      harm: Count.default(0),
      injuries: Count.default(0),
      luck: Count.default(2),
      harmLimit: Count.default(HARM_LIMIT),
    }),
  });
}

/** As on a weapon, such as `Pierce`, `Ignite 2` or `IGNITE (2)`. */
function criticalIn(file: Source, written: string, language: Language): [Critical, number] {
  const t = translator(WORDS, language);
  const [, name = '', number] = /^(.*?)[\s(]*([-+]?\d[\d.]*)?[\s)]*$/su.exec(written.normalize('NFKC')) ?? [];
  const cards = content.criticals.all;
  let critical: Critical;
  try {
    critical = Critical.parse(named('critical', name, cards, spellingsOf).id);
  } catch {
    const nearest = nearestName(name, cards.flatMap(spellingsOf)) ?? '';
    throw file.wrongField(['critical'], t('unknownCritical', { value: written, nearest }));
  }
  const isGraded = GRADED_CRITICALS.some((each) => each === critical);
  const grade = Number(number);
  if (isGraded ? Number.isInteger(grade) && grade >= 1 && grade <= HIGHEST_GRADE : number === undefined)
    return [critical, isGraded ? grade : 1];
  throw file.wrongField(['critical'], t(isGraded ? 'needsGrade' : 'needlessGrade', { name, most: HIGHEST_GRADE }));
}

/** An attack that is given by its final figures. */
export function attackInFile(file: Source, language: Language): { dice: Dice; victim: Victim } {
  const t = translator(WORDS, language);
  const { dice, bonus, stat, luck, unlucky, critical, target } = file.parse(schemaIn(language));
  const { endurance, agility, health, harm, injuries, harmLimit } = target;
  // FF-TEST-6
  const size = unlucky ? dice : dice + bonus;
  const criticals: Criticals = Object.fromEntries(
    namesIn(critical ?? '').map((written) => criticalIn(file, written, language)),
  );
  if (size > MOST_DICE) throw file.wrongField(['bonus'], t('tooManyDice', { most: MOST_DICE }));
  if (criticals.ignite && agility === undefined) throw file.wrongField(['target', 'agility'], t('needsAgility'));
  if (harm > harmLimit) throw file.wrongField(['target', 'harm'], t('overHarmed', { most: harmLimit }));
  if (injuries >= health) throw file.wrongField(['target', 'injuries'], t('down'));
  // What is rolled against any other stat does no Harm, so its value changes nothing here.
  const figure = (stat: string) => (stat === 'A' ? (agility ?? 1) : endurance);
  const threats = threatsOf(criticals, {
    stat: (_, stat) => figure(stat),
    test: (dice, stat) => ({ dice, value: figure(stat), luck: target.luck, smiles: 1, unlucky: false }),
  });
  return {
    dice: { dice: size, value: stat, luck, smiles: 1, unlucky },
    victim: { endurance, health, harm, injuries, harmLimit, threats },
  };
}
