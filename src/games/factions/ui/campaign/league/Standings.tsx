import type { ReactNode } from 'react';
import { useText } from '../../../../../ui/preferences.ts';
import { goalsOf } from '../../../campaign/rules/goals.ts';
import { standingsOf } from '../../../campaign/rules/standings.ts';
import { STOCK_NAMES } from '../../../campaign/text/terms.ts';
import { useDesk } from '../desk.ts';
import { CrewTags, Emblem, Panel } from '../parts.tsx';
import { WORDS } from '../text.ts';
import { LEAGUE } from './text.ts';

export function Standings(): ReactNode {
  const t = useText(LEAGUE);
  const words = useText(WORDS);
  const { reading, go } = useDesk();
  return (
    <Panel title={t('standings')}>
      <table className="figure-table fc-standings">
        <thead>
          <tr>
            <th>{words('crew')}</th>
            <th data-tip={t('record.tip')}>{t('record')}</th>
            <th className="fc-wide-only">{t('tier')}</th>
            <th className="fc-wide-only">{t('goals')}</th>
            <th>{STOCK_NAMES.reputation[reading.language]}</th>
            <th>{t('points')}</th>
          </tr>
        </thead>
        <tbody>
          {standingsOf(reading).map(({ sheet, wins, draws, losses, points, goals }) => (
            <tr key={sheet.id}>
              <th scope="row">
                <button type="button" onClick={() => go({ name: 'sheet', crew: sheet.id })}>
                  <Emblem sheet={sheet} />
                  <span>
                    {sheet.name} <CrewTags sheet={sheet} />
                  </span>
                </button>
              </th>
              <td>{[wins, draws, losses].join('–')}</td>
              <td className="fc-wide-only">{sheet.tier}</td>
              <td className="fc-wide-only">{sheet.quest ? `${goals}/${goalsOf(reading, sheet).length}` : '–'}</td>
              <td>{sheet.reputation}</td>
              <td className="fc-figure">{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="soft small">{t('standingsNote')}</p>
    </Panel>
  );
}
