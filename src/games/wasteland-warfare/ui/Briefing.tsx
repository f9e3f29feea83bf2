import type { ReactNode } from 'react';
import { memo } from 'react';
import { localise } from '../../../text/phrases.ts';
import { HelpList } from '../../../ui/HelpList.tsx';
import { useText } from '../../../ui/preferences.ts';
import { COLOURS, EFFECT_DICE, Icon } from '../content/terms.ts';
import { scenarioOf } from '../rules/models.ts';
import { SIDES, scoreOf } from '../rules/scoring.ts';
import { sideName } from '../text/names.ts';
import { term } from '../text/terms.ts';
import { Hands } from './extras/Hands.tsx';
import { ICONS } from './icons.ts';
import { Die, Icons, Range } from './symbols.tsx';
import { useTable } from './table-context.ts';
import { HELP } from './text/help.ts';
import { PANELS } from './text/panels.ts';

const TOPICS = [
  'forces',
  'move',
  'attack',
  'dice',
  'armour',
  'charge',
  'prepare',
  'heroic',
  'searchable',
  'ruler',
] as const;

export function Help(): ReactNode {
  const t = useText(HELP);
  return <HelpList lines={TOPICS.map((topic) => [ICONS[topic], t(topic)])} />;
}

/** The scenario, and a key to every symbol. */
export function Briefing(): ReactNode {
  const seated = useTable();
  const t = useText(PANELS);
  const { language, state } = seated;
  const { name, story, victory, rounds } = scenarioOf(seated);
  return (
    <div className="stack small">
      <section className="paper ww-brief stack tight">
        <p className="label">{term(language, `edition.${state.edition}`)}</p>
        <h2>{localise(name, language)}</h2>
        <em>{localise(story, language)}</em>
        <strong>{localise(victory, language)}</strong>
        <p>{t('length', { rounds })}</p>
        {state.edition === 'v1.5' && <p className="soft">{term(language, 'partlyKnown')}</p>}
      </section>
      <Hands />
      <h2 className="label">{t('key')}</h2>
      <ul className="ww-key">
        {EFFECT_DICE.map((die) => (
          <li key={die}>
            <Die die={die} /> {term(language, `die.${die}`)}
          </li>
        ))}
        {Icon.options
          .filter((icon) => icon !== 'minus2' && icon !== 'minus3')
          .map((icon) => (
            <li key={icon}>
              <span>
                <Icons icons={[icon]} />
              </span>
              {term(language, `icon.${icon}`)}
            </li>
          ))}
      </ul>
      <p className="chips">
        {COLOURS.map((colour) => (
          <Range key={colour} colour={colour} />
        ))}
      </p>
    </div>
  );
}

/** How to win, and how it stands. */
export const Standing = memo(function Standing(): ReactNode {
  const seated = useTable();
  const t = useText(PANELS);
  const { victory, rounds } = scenarioOf(seated);
  const aim = localise(victory, seated.language);
  return (
    <>
      <div className="standing">
        <span className="label">{t('round')}</span>
        <strong>
          {Math.max(1, seated.state.round)}/{rounds}
        </strong>
      </div>
      {SIDES.map((side) => (
        <div key={side} className="standing chapter" data-tip={aim} data-rule="WW-APP-1">
          <span className="label">{sideName(seated, side)}</span>
          <strong className={`ww-army side-${side}`}>{t('points', { count: scoreOf(seated, side) })}</strong>
        </div>
      ))}
      <p className="ww-aim soft" data-tip={aim} data-rule="WW-APP-1">
        {aim}
      </p>
    </>
  );
});
