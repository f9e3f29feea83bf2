import type { ReactNode } from 'react';
import { memo } from 'react';
import type { RuleId } from '../../../text/rule-id.ts';
import { useText } from '../../../ui/preferences.ts';
import { FACTIONS, type Faction } from '../content/terms.ts';
import { ENDINGS } from '../reference/links.ts';
import { POWER_LIMIT, ref } from '../rules/fields.ts';
import { goalsDone, goalsRequired } from '../rules/goals.ts';
import { HAND_LIMIT, influenceOf, influenceToWin } from '../rules/influence.ts';
import { isBonded, isCompetitive } from '../rules/mode.ts';
import { powerOf } from '../rules/power.ts';
import { opposingFaction } from '../rules/team.ts';
import { demandsOf, isMet } from '../rules/victory.ts';
import { factionName, nameOf } from '../text/names.ts';
import { victoryLines } from '../text/victory.ts';
import { openHand } from './Agendas.tsx';
import { listQuests } from './quest-places.ts';
import { PowerSpaces } from './Tracks.tsx';
import { useTable } from './table-context.ts';
import { PANELS } from './text/panels.ts';
import { RIVALS } from './text/rivals.ts';

function PowerTrack({ faction }: { faction: Faction }): ReactNode {
  const seated = useTable();
  const [t, rivals] = [useText(PANELS), useText(RIVALS)];
  const power = powerOf(seated, faction);
  const figures = { faction: factionName(seated, faction), power, limit: POWER_LIMIT };
  const stance = isCompetitive(seated) ? 'neutral' : faction === seated.state.loyal ? 'loyal' : 'opposing';
  const tip =
    stance === 'neutral' ? rivals('trackTip', figures) : t(stance === 'loyal' ? 'raceTip' : 'powerTip', figures);
  return (
    <div
      className={isBonded(seated) ? 'standing ab-track-box' : 'standing ab-track-box ab-paired'}
      data-tip={tip}
      data-rule={ENDINGS[seated.state.mode ?? 'coop']}
    >
      <span className="label">{t('power', figures)}</span>
      <PowerSpaces faction={faction} stance={stance} power={power} last={POWER_LIMIT} />
    </div>
  );
}

function Count({
  name,
  have,
  need,
  tip,
  rule = 'AB-SCEN-5',
}: {
  name: string;
  have: number | undefined;
  need: number;
  tip: string;
  rule?: RuleId;
}): ReactNode {
  return (
    <div className="standing" data-tip={tip} data-rule={rule}>
      <span className="label">{name}</span>
      <strong className={(have ?? 0) >= need ? 'good' : undefined}>
        {have ?? '?'}/{need}
      </strong>
    </div>
  );
}

function Influence(): ReactNode {
  const seated = useTable();
  const t = useText(RIVALS);
  const seat = openHand(seated);
  const need = influenceToWin(seated);
  return (
    <Count
      name={t('influence')}
      rule="AB-WIN-2"
      have={seat === undefined ? undefined : influenceOf(seated, seat)}
      need={need}
      tip={t('winTip', { count: need, limit: HAND_LIMIT })}
    />
  );
}

/** How to win, and how close defeat is. */
export const Standing = memo(function Standing(): ReactNode {
  const seated = useTable();
  const t = useText(PANELS);
  const { round, finale, loyal } = seated.state;
  const chapter = listQuests(seated).find((quest) => quest.main);
  const demands = demandsOf(seated);
  const tip = victoryLines(seated).join('\n');
  const bonded = isBonded(seated);
  return (
    <>
      <div className="standing">
        <span className="label">{t('round')}</span>
        <strong>{Math.max(1, round)}</strong>
      </div>
      <div
        className={bonded && demands.length === 0 ? 'standing chapter' : 'standing chapter ab-spare'}
        data-tip={tip}
        data-rule="AB-QUEST-7"
      >
        <span className="label">
          {bonded ? t('questFor', { faction: factionName(seated, loyal) }) : t('mainQuest')}
        </span>
        <strong className={finale ? 'good' : undefined}>
          {finale ? t('done') : chapter ? nameOf(seated, ref('quests', chapter.card)) : '…'}
        </strong>
      </div>
      {bonded && <Count name={t('goals')} have={goalsDone(seated)} need={goalsRequired(seated)} tip={tip} />}
      {demands.length > 0 && (
        <Count
          name={t('demands')}
          have={demands.filter((demand) => isMet(seated, demand)).length}
          need={demands.length}
          tip={tip}
        />
      )}
      {isCompetitive(seated) && <Influence />}
      {(bonded ? [opposingFaction(seated)] : FACTIONS).map((faction) => (
        <PowerTrack key={faction} faction={faction} />
      ))}
    </>
  );
});
