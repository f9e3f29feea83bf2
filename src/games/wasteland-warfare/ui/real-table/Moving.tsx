import { type ReactNode, useState } from 'react';
import { at, distinct } from '../../../../engine/lists.ts';
import { useText } from '../../../../ui/preferences.ts';
import { Bar } from '../../../../ui/real-table/Bar.tsx';
import { Toggles } from '../../../../ui/real-table/Toggles.tsx';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import { type Gait, goneBy, plainWay, type Way } from '../../real-table/claims.ts';
import { currentAct, enemiesOf } from '../../rules/models.ts';
import { freeAttackers, mayWithdrawFreely, minesFor } from '../../rules/movement.ts';
import { lookoutsFor } from '../../rules/reactions.ts';
import type { Bystander } from '../../rules/space/wayside.ts';
import type { Model } from '../../rules/state.ts';
import { pieceName } from '../../text/names.ts';
import { lengthName } from '../../text/solo.ts';
import { Answer } from '../Answer.tsx';
import { useTable } from '../table-context.ts';
import { BOARD } from '../text/board.ts';
import { answerNames } from './Facts.tsx';
import { OneOf } from './parts.tsx';
import { TEXT } from './text.ts';

const CLIMBS = ['none', 'whole', 'partly'] as const;

/** All that can matter about a move, on one screen. A plain one needs only its confirmation. */
export function Moving({ model, gait, back }: { model: Model; gait: Gait; back: ReactNode }): ReactNode {
  const seated = useTable();
  const [t, board] = [useText(TEXT), useText(BOARD)];
  const [way, setWay] = useState(() => plainWay(gait));
  const change = (part: Partial<Way>) => setWay({ ...way, ...part });
  const { state, language } = seated;
  const { as } = currentAct(seated);
  const name = (id: number) => pieceName(seated, id);
  // The AI takes whatever it touches. A player says so by searching.
  const markers = at(state.armies, model.side).solo ? state.markers.filter(({ kind }) => kind !== 'mine') : [];
  const touchable = [...enemiesOf(seated, model), ...markers].map(({ id }) => id);
  const strikers =
    as === 'getaway' || model.dying || mayWithdrawFreely(seated, model)
      ? []
      : freeAttackers(seated, model, way.touches);
  const passing = (key: 'seenBy' | 'mines', pieces: Bystander[]) =>
    distinct(pieces.map(({ inches }) => inches)).map((inches) => (
      <Toggles
        key={inches}
        name={t(key, { length: lengthName(seated, inches) })}
        among={pieces.filter((piece) => piece.inches === inches).map(({ id }) => id)}
        chosen={way.passes}
        label={name}
        onChange={(passes) => change({ passes })}
      />
    ));
  return (
    <>
      {strikers.length > 0 && (
        <p className="bad">
          {board('freeAttacks', { who: strikers.map(({ id }) => name(id)).join(', ') })}
          <RuleMark rule="WW-CC-6" />
        </p>
      )}
      {as === 'activation' && passing('seenBy', lookoutsFor(seated, model))}
      {passing('mines', minesFor(seated, model))}
      <Toggles
        name={t('endsTouching')}
        among={touchable}
        chosen={way.touches}
        label={name}
        onChange={(touches) => change({ touches })}
      />
      <details className="wt-more" open={gait.why?.step === 'leave' || model.midClimb}>
        <summary>{t(gait.do === 'move' ? 'unusual' : 'climb')}</summary>
        <div className="stack">
          <OneOf
            name={t('climb')}
            labels={CLIMBS.slice(0, gait.do === 'move' ? 3 : 2).map((climb) => t(`climb.${climb}`))}
            value={CLIMBS.indexOf(way.climb)}
            onChange={(index) => change({ climb: at(CLIMBS, index) })}
          />
          {gait.do === 'move' && (
            <>
              <OneOf
                name={t('jump')}
                labels={answerNames(language, 'drop')}
                value={way.drop}
                onChange={(drop) => change({ drop })}
              />
              <OneOf
                name={t('leave')}
                labels={answerNames(language, 'leaves')}
                value={way.leaves}
                onChange={(leaves) => change({ leaves })}
              />
            </>
          )}
        </div>
      </details>
      <Bar>
        {back}
        <Answer option={goneBy(seated, model, gait, way)} primary>
          {t('moved')}
        </Answer>
      </Bar>
    </>
  );
}
