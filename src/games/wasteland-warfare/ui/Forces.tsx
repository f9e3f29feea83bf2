import type { ReactNode } from 'react';
import { memo } from 'react';
import { range } from '../../../engine/lists.ts';
import { isBot } from '../../../ui/deciding.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useText } from '../../../ui/preferences.ts';
import { keyword } from '../../../ui/rules/links.tsx';
import { healthOf } from '../rules/abilities.ts';
import { isOnField } from '../rules/models.ts';
import { SIDES } from '../rules/scoring.ts';
import type { Model } from '../rules/state.ts';
import { modelName, sideName } from '../text/names.ts';
import { badgesOf } from './badges.ts';
import { Portrait } from './Portrait.tsx';
import { actorOf, useTable } from './table-context.ts';
import { PANELS } from './text/panels.ts';

/** A box for each point of Health, filled by the two sides of the damage tokens (WW-DMG-5). */
export function Tokens({
  regular,
  radiation,
  health,
}: {
  regular: number;
  radiation: number;
  health: number;
}): ReactNode {
  const name = useText(PANELS)('tokens', { regular, radiation, health });
  return (
    <span className="ww-tokens" role="img" aria-label={name} data-tip={name} data-rule="WW-DMG-5">
      {range(Math.max(0, health)).map((point) => (
        <i
          key={point}
          className={point < radiation ? 'radiation' : point < radiation + regular ? 'regular' : undefined}
        />
      ))}
    </span>
  );
}

export function Condition({ model }: { model: Model }): ReactNode {
  const seated = useTable();
  return (
    <span className="ww-condition">
      <Tokens regular={model.regular} radiation={model.radiation} health={healthOf(seated, model)} />
      {badgesOf(seated, model).map(({ shape, name, rule, count, urgent }) => (
        <span key={name} className={urgent === 'bad' ? 'amount bad' : 'amount'}>
          <Icon shape={shape} name={name} rule={rule} />
          {count}
        </span>
      ))}
    </span>
  );
}

function Row({ model }: { model: Model }): ReactNode {
  const seated = useTable();
  const t = useText(PANELS);
  const present = isOnField(model) || model.status === 'reserve';
  return (
    <li className={`ww-row ${model.status}`} aria-current={actorOf(seated)?.id === model.id}>
      <button type="button" onClick={() => seated.showCard(model.id)}>
        <Portrait model={model} />
        <span className="grow">
          <span className="setting">
            <strong>{modelName(seated, model)}</strong>
            <span className="label">{t(`status.${model.status}`)}</span>
          </span>
          {present && <Condition model={model} />}
        </span>
      </button>
    </li>
  );
}

export const Forces = memo(function Forces(): ReactNode {
  const seated = useTable();
  const t = useText(PANELS);
  const { state, table } = seated;
  return (
    <div className="stack">
      {SIDES.map((side) => (
        <section key={side} className="stack tight">
          <header className="setting">
            <h2 className={`ww-army side-${side}`}>{sideName(seated, side)}</h2>
            <span className="chips">
              {state.advantage === side && (
                <span className="chip" data-tip={t('advantageTip')} {...keyword('WW-RND-4')}>
                  {t('advantage')}
                </span>
              )}
              {(isBot(table, side) || state.armies[side].solo) && (
                <span className="chip">{t(state.armies[side].solo ? 'aiCards' : 'bot')}</span>
              )}
            </span>
          </header>
          <ul className="stack tight">
            {state.models
              .filter((model) => model.side === side)
              .map((model) => (
                <Row key={model.id} model={model} />
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
});
