import type { ReactNode } from 'react';
import { localise } from '../../../text/phrases.ts';
import { isHuman, isWatchedOnly } from '../../../ui/deciding.ts';
import { Banner, EndingStage } from '../../../ui/Ending.tsx';
import { eventsOf } from '../../../ui/log-lines.ts';
import { LuckChart } from '../../../ui/luck/LuckChart.tsx';
import { useText } from '../../../ui/preferences.ts';
import type { GameEvent } from '../rules/events.ts';
import { scenarioOf } from '../rules/models.ts';
import { SIDES, scoreOf } from '../rules/scoring.ts';
import { diceRecordOf } from '../text/luck.ts';
import { modelName, sideName } from '../text/names.ts';
import { Quests } from './extras/Hands.tsx';
import { Portrait } from './Portrait.tsx';
import { useTable } from './table-context.ts';
import { PANELS } from './text/panels.ts';

/** The points that passed armour in each model's attacks, by its id. */
function damageDealt(events: readonly GameEvent[]): Map<number, number> {
  const dealt = new Map<number, number>();
  let attacker: number | undefined;
  for (const { type, model, blow } of events) {
    if (['shoot', 'fight', 'throw'].includes(type)) attacker = model;
    if (['fall', 'danger', 'mineBlast'].includes(type)) attacker = undefined;
    if (blow && attacker !== undefined) dealt.set(attacker, (dealt.get(attacker) ?? 0) + blow.points);
  }
  return dealt;
}

/** Who has won, and what became of each model. */
export function Verdict(): ReactNode {
  const seated = useTable();
  const t = useText(PANELS);
  const { state, table } = seated;
  const { winner = null, by = 'points' } = state.outcome ?? {};
  const events = eventsOf(table.log);
  const dealt = damageDealt(events);
  const scores = SIDES.map((side) => scoreOf(seated, side));
  const cheered = winner !== null && ((isHuman(table, winner) && !state.armies[winner]?.solo) || isWatchedOnly(table));
  return (
    <>
      <Banner
        title={winner === null ? t('draw') : t('victory', { side: sideName(seated, winner) })}
        won={cheered}
        drawn={winner === null}
      >
        {t(`by.${by}`, { round: state.round, most: Math.max(...scores), least: Math.min(...scores) })}
      </Banner>
      <div className="ww-columns">
        {SIDES.map((side) => (
          <section key={side} className="stack tight">
            <h3>{sideName(seated, side)}</h3>
            {state.models
              .filter((model) => model.side === side)
              .map((model) => (
                <p key={model.id} className="question small">
                  <Portrait model={model} />
                  <span>
                    <strong>{modelName(seated, model)}</strong>
                    <br />
                    {t(
                      model.status === 'removed' || model.status === 'escaped' ? `status.${model.status}` : 'standing',
                    )}{' '}
                    · {t('dealt', { points: dealt.get(model.id) ?? 0 })}
                  </span>
                </p>
              ))}
            <Quests side={side} />
          </section>
        ))}
      </div>
      <LuckChart record={diceRecordOf(seated, events)} />
    </>
  );
}

export function Ending({ fileActions, wayBack }: { fileActions: ReactNode; wayBack: ReactNode }): ReactNode {
  const seated = useTable();
  const t = useText(PANELS);

  return (
    <EndingStage
      name={localise(scenarioOf(seated).name, seated.language)}
      game="wasteland-warfare"
      again={t('playAgain')}
      {...{ fileActions, wayBack }}
    >
      <Verdict />
    </EndingStage>
  );
}
