import { z } from 'zod';
import { type Language, translator } from '../../../text/phrases.ts';
import {
  Condition,
  Count,
  type Damage,
  DamageType,
  EditionId,
  EffectDie,
  Icon,
  type Ratings,
  SpecialEffect,
} from '../content/terms.ts';
import { MOST_OF_A_COLOUR } from '../rules/damage/skill-test.ts';

/** Only four of a colour are rolled (WW-DIE-5). Cards can add up to a few more; past this it is a slip of the pen. */
const MOST_DICE_NAMED = 12;
const MOST_ATTACKS = 50;
const MOST_ICONS = 80;

const WORDS = {
  tooManyDice: {
    en: 'The limit is {{most}} dice of a colour, of which a test rolls {{rolled}} (WW-DIE-5).',
    de: 'Die Grenze liegt bei {{most}} Würfeln einer Farbe, von denen eine Probe {{rolled}} wirft (WW-DIE-5).',
  },
  noDamage: {
    en: 'Name at least one damage type, such as {"physical": 2}.',
    de: 'Nenne mindestens eine Schadensart, etwa {"physical": 2}.',
  },
  notArmour: {
    en: 'Expected [rating, strong] with whole numbers from 0 to 99, such as [3, 1], or "immune".',
    de: 'Erwartet wird [Wert, starke Rüstung] mit ganzen Zahlen von 0 bis 99, etwa [3, 1], oder "immune".',
  },
  overfull: {
    en: 'Power armour holds no more tokens than its capacity (WW-PA-2).',
    de: 'Power Armor trägt nicht mehr Marker, als capacity angibt (WW-PA-2).',
  },
};

/** A field for each key, so that a misspelt one is named. */
function someOf<Key extends string, Value extends z.ZodType>({ options }: { options: Key[] }, value: Value) {
  const fields = Object.fromEntries(options.map((key) => [key, value.optional()]));
  return z.strictObject(fields as Record<Key, z.ZodOptional<Value>>);
}

function targetSchema(language: Language) {
  const t = translator(WORDS, language);
  const armour = z.union([z.tuple([Count, Count]), z.literal('immune')], t('notArmour'));
  return z.strictObject({
    health: Count.min(1),
    regular: Count.default(0),
    radiation: Count.default(0),
    armour: someOf(DamageType, armour)
      .prefault({})
      .transform(
        ({ physical, energy, radiation }): Ratings => ({
          physical: physical ?? [0, 0],
          energy: energy ?? [0, 0],
          radiation: radiation ?? [0, 0],
        }),
      ),
    ready: z.boolean().default(false),
    conditions: z.array(Condition).max(Condition.options.length).default([]),
    powerArmour: z
      .strictObject({ capacity: Count, damage: Count.default(0), degraded: z.boolean().default(false) })
      .refine(({ capacity, damage }) => damage <= capacity, { path: ['damage'], error: t('overfull') })
      .transform((suit) =>
        suit.degraded || suit.damage === suit.capacity ? { ...suit, damage: 0, degraded: true } : suit,
      )
      .optional(),
  });
}

/** What `odds` and `resolve` both read. */
function sharedFields(language: Language) {
  return {
    rules: EditionId.default('classic'),
    skill: z.int().min(-99).max(99),
    // A record keeps the order in which the types were written (WW-DMG-20).
    damage: z
      .partialRecord(DamageType, Count)
      .refine((points) => Object.keys(points).length > 0, translator(WORDS, language)('noDamage'))
      .transform((points) => Object.entries(points) as Damage),
    effects: z
      .array(SpecialEffect.extend({ limit: Count.min(1).optional() }))
      .max(8)
      .default([]),
    target: targetSchema(language),
  };
}

export function oddsSchema(language: Language) {
  const tooMany = translator(WORDS, language)('tooManyDice', { most: MOST_DICE_NAMED, rolled: MOST_OF_A_COLOUR });
  return z.strictObject({
    ...sharedFields(language),
    dice: someOf(EffectDie, z.int().min(0).max(MOST_DICE_NAMED, tooMany).default(0)).prefault({}),
    critical: z.boolean().default(false),
  });
}

const RolledAttack = z.strictObject({
  skillDie: z.literal([2, 3, 4, 5, 6, 7, 8, 9, 10, 'ap', 'crit', 'x']).optional(),
  icons: z.array(Icon).max(MOST_ICONS).default([]),
  armourDie: someOf(DamageType, z.int().min(1).max(4)).default({}),
  buy: z.array(Count).max(MOST_ICONS).default([]),
  critical: z.boolean().default(false),
  luck: z.boolean().optional(),
});
export type RolledAttack = z.infer<typeof RolledAttack>;

export function resolveSchema(language: Language) {
  const { skill, ...shared } = sharedFields(language);
  return z.strictObject({ ...shared, skill: skill.optional(), attacks: z.array(RolledAttack).max(MOST_ATTACKS) });
}
export type Activation = z.infer<ReturnType<typeof resolveSchema>>;
