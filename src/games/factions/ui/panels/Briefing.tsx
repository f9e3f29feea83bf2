import type { ReactNode } from 'react';
import { localise, translator } from '../../../../text/phrases.ts';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import { WASTELAND } from '../../content/terms.ts';
import { ruleOfBattle, ruleOfSource } from '../../reference/links.ts';
import { foeOf, SIDES, type Side } from '../../rules/fields.ts';
import { objectiveOf, scenarioOf } from '../../rules/scenarios/scenario.ts';
import { locationName, type Reading, sideName, sourceName, sourceText } from '../../text/names.ts';
import { Summands } from './parts.tsx';
import { goalOf, hazardOf, roleOf, scoreOf } from './score.ts';
import { PANELS } from './text.ts';

/** A side's points, each with its reason. */
export function Score({ reading, side }: { reading: Reading; side: Side }): ReactNode {
  const t = translator(PANELS, reading.language);
  const { parts, name, isPartial } = scoreOf(reading, side);
  return (
    <>
      <h3 className="setting ff-score">
        <span>
          {sideName(reading, side)} <span className="label">{t(roleOf(reading, side))}</span>
        </span>
        <span>{name}</span>
      </h3>
      <ul className="ff-sum">
        <Summands reading={reading} parts={parts} />
      </ul>
      {isPartial && <p className="soft">{t('secret')}</p>}
    </>
  );
}

/** The Objective, the score with its reasons, and the rules that this battle adds. */
export function Briefing({ reading }: { reading: Reading }): ReactNode {
  const t = translator(PANELS, reading.language);
  const { objective, mode, location, parkRules, turf, attacker, vouched } = reading.state;
  if (objective === null) return <p className="soft">{t('unsettled')}</p>;
  const hazard = hazardOf(reading);
  const place = [
    t(`mode.${mode}`),
    ...(location === null ? [] : [locationName(reading, location)]),
    ...(turf ? [t('turf', { side: sideName(reading, foeOf(attacker)) })] : []),
  ];
  const { scenario, prize } = objectiveOf(reading);
  const rules = [
    ...(scenario === objective ? [] : [`objectives/${scenario}`]),
    ...Object.keys(scenarioOf(reading).rules ?? {}).map((id) => `rules/${id}`),
    ...(hazard ? [hazard] : []),
    ...(parkRules && location !== null && location !== WASTELAND ? [`parks/${location}`] : []),
  ];
  return (
    <div className="stack small">
      <section className="paper ff-card stack tight">
        <p className="label">{place.join(' · ')}</p>
        <h2>{sourceName(reading, `objectives/${objective}`)}</h2>
        <p>
          {sourceText(reading, `objectives/${objective}`)}
          {vouched && prize && ` ${localise(prize, reading.language)}`}
          <RuleMark rule={ruleOfBattle(reading.content, objective)} />
        </p>
      </section>
      {SIDES.map((side) => (
        <section key={side} className={`stack tight ff-aims ff-side-${side}`}>
          <Score reading={reading} side={side} />
          <p className="soft">{goalOf(reading, side)}</p>
        </section>
      ))}
      {rules.map((source) => (
        <p key={source}>
          <b>{sourceName(reading, source)}.</b> {sourceText(reading, source)}
          <RuleMark rule={ruleOfSource(reading.content, source)} />
        </p>
      ))}
    </div>
  );
}
