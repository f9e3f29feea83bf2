import type { ReactNode } from 'react';
import { range } from '../../../engine/lists.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useText } from '../../../ui/preferences.ts';
import { POWER_LIMIT, ref } from '../rules/fields.ts';
import { goalsDone, goalsRequired } from '../rules/goals.ts';
import { opposingFaction } from '../rules/team.ts';
import { factionName, nameOf } from '../text/names.ts';
import { ICONS, KIND_ICONS } from './icons.ts';
import { listQuests } from './quest-places.ts';
import { useTable } from './table-context.ts';
import { PANELS } from './text/panels.ts';

function PowerTrack(): ReactNode {
  const seated = useTable();
  const t = useText(PANELS);
  const { power } = seated.state;
  const opposing = opposingFaction(seated);
  const figures = { faction: factionName(seated, opposing), power, limit: POWER_LIMIT };
  return (
    <div className="standing" data-tip={t('powerTip', figures)}>
      <span className="label">{t('power', figures)}</span>
      <span className="ab-power" aria-hidden>
        {range(POWER_LIMIT + 1).map((space) => (
          <span key={space} className={space === power ? 'here' : space < power ? 'passed' : undefined}>
            {space === power && <Icon shape={KIND_ICONS[opposing]} />}
            {space === POWER_LIMIT && space !== power && <Icon shape={ICONS.death} />}
          </span>
        ))}
      </span>
    </div>
  );
}

/** How to win, and how close defeat is. */
export function Standing(): ReactNode {
  const seated = useTable();
  const t = useText(PANELS);
  const { round, finale, loyal } = seated.state;
  const chapter = listQuests(seated).find((quest) => quest.main);
  const [done, required] = [goalsDone(seated), goalsRequired(seated)];
  const winTip = t('winTip', { count: required });
  return (
    <>
      <div className="standing">
        <span className="label">{t('round')}</span>
        <strong>{Math.max(1, round)}</strong>
      </div>
      <div className="standing chapter" data-tip={winTip}>
        <span className="label">{t('questFor', { faction: factionName(seated, loyal) })}</span>
        <strong className={finale ? 'good' : undefined}>
          {finale ? t('done') : chapter ? nameOf(seated, ref('quests', chapter.card)) : '…'}
        </strong>
      </div>
      <div className="standing" data-tip={winTip}>
        <span className="label">{t('goals')}</span>
        <strong className={done >= required ? 'good' : undefined}>
          {done}/{required}
        </strong>
      </div>
      <PowerTrack />
    </>
  );
}
