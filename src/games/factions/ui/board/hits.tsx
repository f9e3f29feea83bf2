import { discAt } from '../../../../battlefield/measure.ts';
import { sum } from '../../../../engine/lists.ts';
import { type Translate, translator } from '../../../../text/phrases.ts';
import type { Hit } from '../../../../ui/battlefield/Hits.tsx';
import type { GameEvent } from '../../rules/events.ts';
import { MODEL_RADIUS } from '../../rules/space/bodies.ts';
import { latestRoll } from '../pacing.ts';
import type { Seated } from '../table-context.ts';
import { Base } from './Pieces.tsx';
import { BOARD } from './text.ts';

/** The Injuries and the Harm of these events, in words. */
export function sufferingOf(t: Translate<typeof BOARD>, events: readonly GameEvent[]): string {
  return (['injuries', 'harm'] as const)
    .flatMap((kind) => {
      const count = sum(events.map(({ wound }) => wound?.[kind] ?? 0));
      return count > 0 ? `+${t(kind, { count })}` : [];
    })
    .join(', ');
}

const isAttack = ({ type }: GameEvent) => type === 'shoot' || type === 'brawl';

/** How an event is animated on the map. */
export function hitsOf({ state, table, language }: Seated, event: GameEvent, earlier: readonly GameEvent[]): Hit[] {
  const t = translator(BOARD, language);
  const baseOf = (id = -1) => {
    const at = (state.models[id] ?? state.tokens.find((token) => token.id === id))?.at;
    return at ? discAt(at, MODEL_RADIUS) : undefined;
  };
  const aimOf = ({ at, other }: GameEvent) => (at ? discAt(at) : baseOf(other));
  const { type } = event;
  const [model, on] = [state.models[event.model ?? -1], baseOf(event.model)];
  if (!model || !on) return [];
  if (isAttack(event)) {
    const to = aimOf(event);
    return to ? [{ kind: type === 'brawl' ? 'blow' : 'shot', from: on, to }] : [];
  }
  if (type === 'test' && event.amount === 0) {
    const attack = earlier.findLast(isAttack);
    const aim = attack && attack.source === event.source && aimOf(attack);
    return aim ? [{ kind: 'miss', on: aim, text: t('miss') }] : [];
  }
  if (type === 'wound') {
    const flash: Hit = { kind: 'flash', on };
    // What the latest roll has done stays over the model, as one of its `Tolls`.
    return latestRoll(table).includes(event) ? [flash] : [flash, { kind: 'damage', on, text: sufferingOf(t, [event]) }];
  }
  return type === 'out' || type === 'flee' ? [{ kind: 'fall', on, figure: <Base model={model} /> }] : [];
}
