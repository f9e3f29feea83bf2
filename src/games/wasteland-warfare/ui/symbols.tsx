import type { ReactNode } from 'react';
import { Icon as Picture } from '../../../ui/Icon.tsx';
import { usePreferences } from '../../../ui/preferences.ts';
import type { Colour, EffectDie, Icon, Pool } from '../content/terms.ts';
import { DIE_RULES, ICON_RULES } from '../reference/links.ts';
import { diceOf } from '../rules/damage/skill-test.ts';
import { inchesOf } from '../rules/ranges.ts';
import { iconNames } from '../text/names.ts';
import { term } from '../text/terms.ts';
import { DIE_ICONS } from './icons.ts';
import './symbols.css';

/** Icons as the dice show them. Each says what it means on hover or tap. */
export function Icons({ icons }: { icons: readonly Icon[] }): ReactNode {
  const { language } = usePreferences();
  return [...icons.entries()].map(([index, icon]) => {
    const shape = DIE_ICONS[icon];
    const name = term(language, `icon.${icon}`);
    if (shape) return <Picture key={index} shape={shape} name={name} rule={ICON_RULES[icon]} />;
    return (
      <b key={index} role="img" aria-label={name} data-tip={name} data-rule={ICON_RULES[icon]}>
        −{icon.at(-1)}
      </b>
    );
  });
}

/** One effect die: as it fell, with `icons`, or still to be rolled. */
export function Die({ die, icons }: { die: EffectDie; icons?: readonly Icon[] }): ReactNode {
  const { language } = usePreferences();
  const colour = term(language, `rules.${die}`);
  const name = icons ? `${colour}: ${iconNames(language, icons)}` : `${colour}\n${term(language, `die.${die}`)}`;
  return (
    <span
      className={`die ww-die ${die}`}
      role="img"
      aria-label={name}
      data-tip={name}
      data-rule={DIE_RULES[die]}
      data-count={icons?.length}
    >
      {icons ? <Icons icons={icons} /> : <Icons icons={[SPECIALITY[die]]} />}
    </span>
  );
}

/** What each colour is for, so that colour is never the only sign. */
const SPECIALITY: Record<EffectDie, Icon> = { black: 'damage', green: 'minus1', yellow: 'reduce', blue: 'bottle' };

export function PoolOfDice({ pool }: { pool: Pool }): ReactNode {
  return (
    <span className="ww-dice">
      {[...diceOf(pool).entries()].map(([index, die]) => (
        <Die key={index} die={die} />
      ))}
    </span>
  );
}

/** A range by its colour's name and its length. */
export function Range({ colour }: { colour: Colour }): ReactNode {
  const { language } = usePreferences();
  return (
    <span className={`ww-range ${colour}`}>
      {term(language, `colour.${colour}`)} {inchesOf(colour)}″
    </span>
  );
}
