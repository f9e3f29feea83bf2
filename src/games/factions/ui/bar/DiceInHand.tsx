import type { ReactNode } from 'react';
import { eventsOf } from '../../../../ui/log-lines.ts';
import { useText } from '../../../../ui/preferences.ts';
import { TUMBLING } from '../../../../ui/tumbling.ts';
import { resultOf } from '../../rules/dice.ts';
import { innermost } from '../../rules/frames.ts';
import type { Decision } from '../../rules/game.ts';
import { sourceName } from '../../text/names.ts';
import { Dice, Faces } from '../panels/Dice.tsx';
import { useTable } from '../table-context.ts';
import { BAR } from './text.ts';

/** The dice that a Re-roll or a find is decided on. */
export function DiceInHand({ decision: { about } }: { decision: Decision }): ReactNode {
  const seated = useTable();
  const t = useText(BAR);
  const { stack } = seated.state;
  const test = about.timing === 'attackRolled' || about.timing === 'testRolled' ? innermost(stack, 'test') : undefined;
  const rummage = about.timing === 'rummageRolled' || about.topic === 'find' ? innermost(stack, 'rummage') : undefined;
  if (!test && !rummage) return null;
  const rerolled = eventsOf(seated.table.log).flatMap(({ type, faces = [] }) => (type === 'reroll' ? faces : []));
  return (
    <fieldset className={`row small ${TUMBLING}`} aria-label={t('diceInHand')}>
      {rummage && <Faces faces={rummage.faces} rerolled={rerolled} />}
      {test?.pool && (
        <>
          <Dice pool={test.pool} thrown={test.throw} />
          <strong>
            {sourceName(seated, test.source)}: {t('hits', { count: resultOf(test.pool, test.throw).hits })}
          </strong>
        </>
      )}
    </fieldset>
  );
}
