import type { ReactNode } from 'react';
import { range } from '../../../../engine/lists.ts';
import { useText } from '../../../../ui/preferences.ts';
import { Bar } from '../../../../ui/real-table/Bar.tsx';
import { FacePad, RollForMe } from '../../../../ui/real-table/FacePad.tsx';
import { facesFor, type Handful, handfulOf, rollingModel, testRolled } from '../../real-table/rolls.ts';
import { isHit } from '../../rules/dice.ts';
import type { FrameOf } from '../../rules/frames.ts';
import type { State } from '../../rules/state.ts';
import { pieceName, sideName, sourceName, sourceText } from '../../text/names.ts';
import { hitsName, ROLLS } from '../../text/rolls.ts';
import { Die } from '../panels/Dice.tsx';
import { Modifiers } from '../panels/PoolView.tsx';
import { useTable } from '../table-context.ts';
import { useCompanion } from './context.ts';
import { Asking } from './parts.tsx';
import { COMPANION } from './text.ts';

const SIDES_OF_A_DIE = 10;

/** The whole roll in one tap: the row says how many Luck Dice Hit, and the key how many dice in all. */
function HitPad({ handful }: { handful: Handful }): ReactNode {
  const seated = useTable();
  const t = useText(COMPANION);
  const { answer } = useCompanion();
  const { luck, others, pool } = handful;
  const counts = (dice: number) => range(isHit(1, pool.value) ? dice + 1 : 1);
  return (
    <fieldset>
      <legend className="companion-legend">{t(luck > 0 ? 'howManyInAll' : 'howMany')}</legend>
      <div className="stack tight">
        {counts(luck).map((lucky) => {
          const row = luck > 0 ? t(lucky > 0 ? 'luckHits' : 'noLuckHit', { count: lucky }) : '';
          return (
            <div key={lucky} className="ft-hits" data-lucky={lucky > 0}>
              {row && <span className="small">{row}</span>}
              <div>
                {counts(others).map((plain) => (
                  <button
                    key={plain}
                    type="button"
                    className="button"
                    aria-label={[hitsName(seated, lucky + plain), row].filter(Boolean).join(', ')}
                    data-answer="table-dice"
                    onClick={() => answer({ do: 'table-dice', faces: facesFor(handful, lucky, plain), counted: true })}
                  >
                    {lucky + plain}
                  </button>
                ))}
              </div>
            </div>
          );
        })}
      </div>
    </fieldset>
  );
}

function TestRoll({ test, count }: { test: FrameOf<'test'>; count: number }): ReactNode {
  const seated = useTable();
  const t = useText(COMPANION);
  const dice = useText(ROLLS)('dice', { count });
  const handful = handfulOf(test, count);
  const { pool, part, luck } = handful;
  const names = { model: pieceName(seated, test.model), source: sourceName(seated, test.source) };
  return (
    <>
      <Asking>{t(`roll.${part}`, { ...names, dice })}</Asking>
      <section className="paper ft-paper ft-handful stack tight">
        <span className="ff-dice">
          {range(count).map((die) => (
            <Die key={die} kind={die < luck ? 'luck' : part === 'extra' ? 'extra' : 'standard'} />
          ))}
        </span>
        <strong>
          {luck > 0 && t('luckDice', { count: luck })}{' '}
          {t('hitsOn', { value: Math.min(SIDES_OF_A_DIE - 1, pool.value) })}
        </strong>
        {part === 'pool' && (
          <div className="small">
            <Modifiers reading={seated} pool={pool} />
          </div>
        )}
      </section>
      <HitPad handful={handful} />
    </>
  );
}

/** What a roll that is no Test is for. */
function sourceOfRoll({ stack }: State): string | undefined {
  const top = stack.at(-1);
  if (!top || 'source' in top) return top?.source;
  if (top.kind === 'ability') return top.use.source;
  if (top.kind === 'strike') return `criticals/${top.critical}`;
  return { rummage: 'rules/rummage', choice: 'rules/scenario-roll', ending: 'rules/retreat' }[top.kind as string];
}

function PlainRoll({ count }: { count: number }): ReactNode {
  const seated = useTable();
  const t = useText(COMPANION);
  const dice = useText(ROLLS)('dice', { count });
  const { answer } = useCompanion();
  const isRollOff = seated.state.stack.at(-1)?.kind === 'rollOff';
  const source = sourceOfRoll(seated.state);
  const model = rollingModel(seated);
  const title = [model !== undefined && pieceName(seated, model), source && sourceName(seated, source)];
  const faces = range(SIDES_OF_A_DIE).map((face) => ({ name: `${face + 1}`, picture: face + 1 }));
  const hint = source && !source.startsWith('objectives/') ? sourceText(seated, source, count) : undefined;
  return (
    <>
      <Asking hint={hint} ofBoth={isRollOff}>
        {source
          ? t('roll.plain', { source: title.filter(Boolean).join(', '), dice })
          : t(isRollOff ? 'roll.off' : 'roll.hazard')}
      </Asking>
      <div className="ft-faces">
        <FacePad
          dice={range(count).map((die) => ({
            name: isRollOff ? sideName(seated, die) : t('die', { number: die + 1 }),
            ...(isRollOff && { ask: t('rollOf', { side: sideName(seated, die) }) }),
            blank: <Die />,
            faces,
          }))}
          onRolled={(rolled) => answer({ do: 'table-dice', faces: rolled })}
        />
      </div>
    </>
  );
}

export function Rolling({ count }: { count: number }): ReactNode {
  const test = testRolled(useTable().state);
  const { answer } = useCompanion();
  return (
    <>
      {test ? <TestRoll test={test} count={count} /> : <PlainRoll count={count} />}
      <Bar>
        <RollForMe onClick={() => answer({ do: 'table-roll' })} />
      </Bar>
    </>
  );
}
