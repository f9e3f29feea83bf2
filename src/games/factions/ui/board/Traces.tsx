import type { ReactNode } from 'react';
import { discAt, INCH } from '../../../../battlefield/measure.ts';
import { distinct } from '../../../../engine/lists.ts';
import { toPixels } from '../../../../ui/battlefield/drawing.ts';
import { Label, Line, Ring } from '../../../../ui/battlefield/markings.tsx';
import { Glyph } from '../../../../ui/Icon.tsx';
import { useText } from '../../../../ui/preferences.ts';
import type { GameEvent } from '../../rules/events.ts';
import { MODEL_RADIUS } from '../../rules/space/bodies.ts';
import { latestRoll, recentEvents } from '../pacing.ts';
import { useTable } from '../table-context.ts';
import { sufferingOf } from './hits.tsx';
import { MARKS } from './marks.ts';
import { BOARD } from './text.ts';

/** What has just been done: the last move's path, or the lines of the last attack. */
export function Traces(): ReactNode {
  const { table, state, content, decision } = useTable();
  const { topic, model, other } = decision?.about ?? {};
  // A shot that may yet be Blocked has not been told of.
  const roll: GameEvent[] = topic === 'block' ? [{ type: 'shoot', model, other }] : latestRoll(table);
  const way = recentEvents(table, 6).findLast(({ path }) => path)?.path;
  const [shot] = roll;
  const to = shot?.type === 'shoot' && (shot.at ?? state.models[shot.other ?? -1]?.at);
  const shooters = [shot?.model, ...(roll.find(({ type }) => type === 'support')?.pieces ?? [])];
  const weapon = content.weapons.find(shot?.source?.split('/')[1] ?? '');
  const area = weapon && [weapon.traits, ...weapon.modes].find((traits) => traits.area)?.area;
  return (
    <>
      {shot?.at && area && <Ring body={shot.at} length={area * INCH} className="bf-blast" />}
      {way && roll.length === 0 && <Line points={[way[0], ...way[1]]} className="bf-trail" />}
      {to &&
        shooters.map((id, index) => {
          const from = state.models[id ?? -1]?.at;
          return (
            from && (
              <Line key={id} points={[from, to]} className={index > 0 ? 'bf-tracer ff-supporting' : 'bf-tracer'} />
            )
          );
        })}
    </>
  );
}

function Toll({ id, events }: { id: number; events: readonly GameEvent[] }): ReactNode {
  const t = useText(BOARD);
  const at = useTable().state.models[id]?.at;
  if (!at) return null;
  const gone = events.find(({ type }) => type === 'out' || type === 'flee')?.type;
  return (
    <g className="ff-toll">
      {gone && <Glyph shape={gone === 'out' ? MARKS.out : MARKS.retreat} size={44} {...toPixels(at)} />}
      <Label body={discAt(at, MODEL_RADIUS)} over look="ff-costly">
        {gone ? gone === 'flee' && t('fled') : sufferingOf(t, events)}
      </Label>
    </g>
  );
}

/** What the last attack has done, over each model that it befell. */
export function Tolls(): ReactNode {
  const { table, intent } = useTable();
  const events = intent.read ? [] : latestRoll(table).filter(({ type }) => ['wound', 'out', 'flee'].includes(type));
  return distinct(events.flatMap(({ model }) => model ?? [])).map((id) => (
    <Toll key={id} id={id} events={events.filter(({ model }) => model === id)} />
  ));
}
