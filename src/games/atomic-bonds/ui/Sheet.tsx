import type { ReactNode } from 'react';
import { localise } from '../../../text/phrases.ts';
import { Icon, UI_ICONS } from '../../../ui/Icon.tsx';
import { useText } from '../../../ui/preferences.ts';
import { ref } from '../rules/fields.ts';
import { tallyOf, tokensOf } from '../rules/measures.ts';
import { clausesOf, isCompetitive, scenarioOf } from '../rules/mode.ts';
import { opposingFaction, sideOf } from '../rules/team.ts';
import { demandsOf, isMet } from '../rules/victory.ts';
import { factionName } from '../text/names.ts';
import { countedBy, describeCondition } from '../text/requirements.ts';
import { rewardsOf } from '../text/rewards.ts';
import { progressOf } from '../text/victory.ts';
import { Card } from './Card.tsx';
import { seatInFocus, useTable } from './table-context.ts';
import { PANELS } from './text/panels.ts';

/** What the side asks for besides goals and the main quest, and the scenario's other counters. */
export function Demands(): ReactNode {
  const seated = useTable();
  const t = useText(PANELS);
  const { language } = seated;
  const demands = demandsOf(seated);
  const tallies = scenarioOf(seated).tallies.filter(
    ({ id }) => tallyOf(seated, id) > 0 && !demands.some(({ when }) => when.tally?.id === id),
  );
  if (demands.length + tallies.length === 0) return null;
  return (
    <section className="stack tight">
      {demands.length > 0 && <h2 className="label">{t('demandsHeading')}</h2>}
      <ul className="stack tight">
        {demands.map((demand) => {
          const met = isMet(seated, demand);
          const counted = countedBy(seated, demand.when);
          return (
            <li
              key={demand.text.en}
              className={met ? 'ab-goal good' : 'ab-goal'}
              data-tip={describeCondition(seated, demand.when).join('\n')}
              data-rule="AB-SCEN-5"
            >
              <span className="grow">
                {localise(demand.text, language)} {counted && <span className="soft">({counted})</span>}
              </span>
              <strong>{progressOf(seated, demand.when) ?? (met ? '' : t('open'))}</strong>
              {met && <Icon shape={UI_ICONS.check} name={t('done')} />}
            </li>
          );
        })}
        {tallies.map(({ id, name }) => (
          <li key={id} className="ab-goal">
            <span className="grow">{localise(name, language)}</span>
            <strong>{tallyOf(seated, id)}</strong>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What the opposing icon does, with the row that applies now in bold (AB-COOP-5). */
function Pressure(): ReactNode {
  const seated = useTable();
  const t = useText(PANELS);
  const { round, truce = 0 } = seated.state;
  const opposing = opposingFaction(seated);
  const rows = sideOf(seated, opposing).activation;
  const current = rows.findLast(({ tokens }) => tokens <= tokensOf(seated, opposing));
  return (
    <div className="stack tight small">
      <p className="soft">{t('pressure', { faction: factionName(seated, opposing) })}</p>
      <ul className="stack tight">
        {rows.map((row) => {
          const what = rewardsOf(seated, row.effects, { seat: seatInFocus(seated) })
            .map(({ text }) => text)
            .join(', ');
          // Saying that nothing more happens is only needed after a row in which something does.
          if (!what && row === rows[0]) return null;
          const line = t(row.tokens > 0 ? 'fromTokens' : 'withoutTokens', {
            count: row.tokens,
            what: what || t('nothing'),
          });
          return (
            <li key={row.tokens} className="ab-goal">
              {row === current ? <strong>{line}</strong> : line}
            </li>
          );
        })}
      </ul>
      {truce > 0 && round <= truce && <p className="good">{t('truce', { round: truce })}</p>}
    </div>
  );
}

/** The standing rules of the scenario and the side. */
export function Sheet(): ReactNode {
  const seated = useTable();
  const t = useText(PANELS);
  const clauses = clausesOf(seated);
  if (isCompetitive(seated) && clauses.length === 0) return null;
  return (
    <section className="stack tight">
      <h2 className="label">{t('sheet')}</h2>
      {clauses.map((id) => (
        <Card key={id} card={ref('clauses', id)} />
      ))}
      {!isCompetitive(seated) && <Pressure />}
    </section>
  );
}
