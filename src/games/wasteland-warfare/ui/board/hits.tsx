import { discAt } from '../../../../battlefield/measure.ts';
import { signed } from '../../../../text/figures.ts';
import { translator } from '../../../../text/phrases.ts';
import type { Hit } from '../../../../ui/battlefield/Hits.tsx';
import type { EventType, GameEvent } from '../../rules/events.ts';
import { radiusOf } from '../../rules/space/bodies.ts';
import type { Reader } from '../../text/names.ts';
import { OPENERS } from '../pacing.ts';
import { BOARD } from '../text/board.ts';
import { settlesMiss } from './misses.ts';
import { Base } from './Pieces.tsx';

const ATTACKS: readonly EventType[] = ['shoot', 'throw', 'fight'];

/** How an event is animated on the map. */
export function hitsOf(
  reader: Reader,
  event: GameEvent,
  earlier: readonly GameEvent[],
  later: readonly GameEvent[],
): Hit[] {
  const baseOf = (id = -1) => {
    const model = reader.state.models[id];
    return model?.at ? discAt(model.at, radiusOf(reader, model)) : undefined;
  };
  const aimOf = ({ at, other }: GameEvent) => (at ? discAt(at) : baseOf(other));
  const { type, amount = 0 } = event;
  const [model, on] = [reader.state.models[event.model ?? -1], baseOf(event.model)];
  if (!model || !on) return [];
  if (ATTACKS.includes(type)) {
    const to = aimOf(event);
    return to ? [{ kind: type === 'fight' ? 'blow' : 'shot', from: on, to }] : [];
  }
  if (settlesMiss(reader, event, later)) {
    const beforeTest =
      type === 'test'
        ? earlier
        : earlier.slice(
            0,
            earlier.findLastIndex((each) => each.type === 'test'),
          );
    const before = beforeTest.findLast((each) => each.type === 'test' || OPENERS.includes(each.type));
    const aim = before && ATTACKS.includes(before.type) && aimOf(before);
    return aim ? [{ kind: 'miss', on: aim, text: translator(BOARD, reader.language)('miss') }] : [];
  }
  if (type === 'blow' && event.blow?.points === 0) return [{ kind: 'miss', on, text: '0' }];
  if (type === 'suit' || type === 'turned') return [{ kind: 'flash', on }];
  if (type === 'tokens')
    return [
      { kind: 'flash', on },
      { kind: 'damage', on, text: signed(-amount) },
    ];
  return type === 'removed' ? [{ kind: 'fall', on, figure: <Base model={model} /> }] : [];
}
