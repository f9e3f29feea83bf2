import type { ReactNode } from 'react';
import { memo } from 'react';
import { range } from '../../../../engine/lists.ts';
import { translator } from '../../../../text/phrases.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { ruleOfBattle, ruleOfSource } from '../../reference/links.ts';
import { SIDES, type Side } from '../../rules/fields.ts';
import { partNames, type Reading, sideName, sourceName, sourceText } from '../../text/names.ts';
import { PANEL_ICONS } from './icons.ts';
import { goalOf, hazardOf, roleOf, scoreOf } from './score.ts';
import { PANELS } from './text.ts';
import './panels.css';

/** FF-TURN-1 */
function RoundTracker({ reading: { state, language } }: { reading: Reading }): ReactNode {
  const t = translator(PANELS, language);
  const { round, rounds, outcome } = state;
  const flipped = outcome && outcome.end !== 'wipe-out' ? round : round - 1;
  const name = t(round === 0 ? 'rounds.preparing' : 'rounds', { round, rounds });
  return (
    <div className="standing" role="img" aria-label={name} data-tip={name} data-rule="FF-TURN-1">
      <span className="label">{t(round === 0 ? 'preparing' : 'round')}</span>
      <span className="ff-rounds">
        {range(rounds).map((index) => (
          <i key={index} data-face={index < flipped ? 'down' : index + 1 === round ? 'now' : 'up'}>
            {index >= flipped && index + 1}
          </i>
        ))}
      </span>
    </div>
  );
}

/** FF-TURN-5 */
function InitiativeToken({ reading }: { reading: Reading }): ReactNode {
  const { initiative, retreating } = reading.state;
  const t = translator(PANELS, reading.language);
  const name = t(retreating === null ? 'initiative' : 'retreating', { side: sideName(reading, initiative) });
  return (
    <span className={retreating === null ? 'ff-initiative' : 'ff-initiative retreat'}>
      <Icon
        shape={PANEL_ICONS[retreating === null ? 'initiative' : 'retreat']}
        name={name}
        rule={retreating === null ? 'FF-TURN-3' : 'FF-TURN-5'}
      />
    </span>
  );
}

function SideScore({ reading, side }: { reading: Reading; side: Side }): ReactNode {
  const t = translator(PANELS, reading.language);
  const { objective, initiative } = reading.state;
  const { parts, name, isPartial } = scoreOf(reading, side);
  const tip = [
    ...(objective === null ? [] : [`${sideName(reading, side)}, ${t(roleOf(reading, side))}`]),
    goalOf(reading, side),
    ...(parts.length > 0 ? ['', ...(reading.state.outcome ? [] : [t('ifNow')]), ...partNames(reading, parts)] : []),
    ...(isPartial ? [t('secret')] : []),
  ];
  return (
    <div className="standing chapter" data-tip={tip.join('\n')} data-rule={ruleOfBattle(reading.content, objective)}>
      <span className="label">{sideName(reading, side)}</span>
      <strong className={`ff-crew-name ff-side-${side}`}>
        {name}
        {objective !== null && initiative === side && <InitiativeToken reading={reading} />}
      </strong>
    </div>
  );
}

/** How to win, and how it stands. The goal that is spelled out is that of `seat`, or else of whoever's Turn it is. */
export const Standing = memo(function Standing({
  reading,
  seat,
}: {
  reading: Reading;
  seat?: number | null | undefined;
}): ReactNode {
  const t = translator(PANELS, reading.language);
  const { objective, turn, attacker } = reading.state;
  const side = SIDES.find((each) => each === seat) ?? turn?.side ?? attacker;
  const isShared = goalOf(reading, 0) === goalOf(reading, 1);
  const title = [
    ...(objective === null ? [] : [sourceName(reading, `objectives/${objective}`)]),
    ...(isShared ? [] : [t(roleOf(reading, side))]),
  ].join(', ');
  const goal = `${title && `${title}: `}${goalOf(reading, side)}`;
  const hazard = hazardOf(reading);
  return (
    <>
      <RoundTracker reading={reading} />
      {SIDES.map((each) => (
        <SideScore key={each} reading={reading} side={each} />
      ))}
      <p className="ff-goal" data-tip={goal} data-rule={ruleOfBattle(reading.content, objective)}>
        <Icon shape={PANEL_ICONS.goal} />
        <span>{goal}</span>
      </p>
      {hazard && (
        <p
          className="ff-hazard"
          data-rule={ruleOfSource(reading.content, hazard)}
          data-tip={`${t('hazard')}: ${sourceName(reading, hazard)}\n${sourceText(reading, hazard)}`}
        >
          <Icon shape={PANEL_ICONS.hazard} />
          <span>{sourceName(reading, hazard)}</span>
        </p>
      )}
    </>
  );
});
