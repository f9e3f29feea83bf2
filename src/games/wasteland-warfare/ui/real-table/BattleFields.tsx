import type { ReactNode } from 'react';
import { useText } from '../../../../ui/preferences.ts';
import { Stepper } from '../../../../ui/real-table/Stepper.tsx';
import { Toggles } from '../../../../ui/real-table/Toggles.tsx';
import { Toggle } from '../../../../ui/Toggle.tsx';
import { isHoldable } from '../../real-table/correct.ts';
import { type BattleChange, MOST_POINTS } from '../../real-table/correction.ts';
import { scenarioOf } from '../../rules/models.ts';
import { SIDES, scoreOf } from '../../rules/scoring.ts';
import { CORRECTIONS } from '../../text/corrections.ts';
import { pieceName, sideName } from '../../text/names.ts';
import { type Seated, useTable } from '../table-context.ts';
import { OneOf } from './parts.tsx';

export function battleAsItIs(seated: Seated): BattleChange {
  const { round, advantage, side } = seated.state;
  const scores: BattleChange['scores'] = [scoreOf(seated, 0), scoreOf(seated, 1)];
  return {
    round,
    advantage: advantage ?? 0,
    turn: side,
    scores,
    holders: [],
    cleared: [],
    remeasure: undefined,
    end: undefined,
  };
}

export function BattleFields({ values, edit }: { values: BattleChange; edit(part: BattleChange): void }): ReactNode {
  const seated = useTable();
  const t = useText(CORRECTIONS);
  const { markers } = seated.state;
  const { round = 1, scores: [south, north] = [0, 0], holders = [], cleared = [] } = values;
  const sides = SIDES.map((side) => sideName(seated, side));
  return (
    <>
      <Stepper
        name={t('round')}
        value={round}
        least={1}
        most={scenarioOf(seated).rounds}
        rule="WW-APP-1"
        onChange={(to) => edit({ round: to })}
      />
      {SIDES.map((side) => (
        <Stepper
          key={side}
          name={`${t('scores')}: ${sides[side]}`}
          value={side === 0 ? south : north}
          most={MOST_POINTS}
          onChange={(to) => edit({ scores: side === 0 ? [to, north] : [south, to] })}
        />
      ))}
      <OneOf
        name={t('advantage')}
        labels={sides}
        value={values.advantage ?? 0}
        onChange={(advantage) => edit({ advantage })}
      />
      {seated.decision?.about.topic === 'turn' && (
        <OneOf name={t('turn')} labels={sides} value={values.turn ?? 0} onChange={(turn) => edit({ turn })} />
      )}
      {markers.filter(isHoldable).map(({ id, side }) => {
        const [, holder] = holders.find(([marker]) => marker === id) ?? [id, side];
        const others = holders.filter(([marker]) => marker !== id);
        const hand = (to: number | null) => edit({ holders: to === side ? others : [...others, [id, to]] });
        return (
          <OneOf
            key={id}
            name={pieceName(seated, id)}
            labels={[...sides, t('nobody')]}
            value={holder ?? sides.length}
            onChange={(index) => hand(index < sides.length ? index : null)}
          />
        );
      })}
      <Toggles
        name={t('cleared')}
        among={markers.map(({ id }) => id)}
        chosen={cleared}
        label={(id) => pieceName(seated, id)}
        onChange={(chosen) => edit({ cleared: chosen })}
      />
      {(['remeasure', 'end'] as const).map((key) => (
        <Toggle key={key} on={!!values[key]} onChange={(on) => edit({ [key]: on || undefined })}>
          {t(key)}
        </Toggle>
      ))}
    </>
  );
}
