import type { ReactNode } from 'react';
import { Icon } from '../../../../ui/Icon.tsx';
import { ref } from '../../rules/fields.ts';
import { describeExtra } from '../../text/extras.ts';
import { nameOf } from '../../text/names.ts';
import { ICONS } from '../icons.ts';
import { useTable } from '../table-context.ts';

/** The event and the boost that are working, in a corner of the board. */
export function InPlay(): ReactNode {
  const seated = useTable();
  const { extras } = seated.state;
  if (!extras) return null;
  const working = [
    ['events', extras.events.current],
    ['boosts', extras.boost],
  ] as const;
  return (
    <div className="ww-in-play">
      {working.map(
        ([shelf, slot]) =>
          slot && (
            <p key={shelf} className={shelf}>
              <Icon shape={ICONS[shelf]} /> <b>{nameOf(seated, ref(shelf, slot.card))}</b>{' '}
              {describeExtra(seated, ref(shelf, slot.card))}
            </p>
          ),
      )}
    </div>
  );
}
