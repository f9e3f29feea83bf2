import type { ReactNode } from 'react';
import { discAt, INCH } from '../../../../battlefield/measure.ts';
import { distinct, sum } from '../../../../engine/lists.ts';
import { toPixels } from '../../../../ui/battlefield/drawing.ts';
import { Line } from '../../../../ui/battlefield/Token.tsx';
import { Glyph } from '../../../../ui/Icon.tsx';
import { useText } from '../../../../ui/preferences.ts';
import type { GameEvent } from '../../rules/events.ts';
import { latestRoll, recentEvents } from '../pacing.ts';
import { useTable } from '../table-context.ts';
import { Ring } from './Areas.tsx';
import { MARKS } from './marks.ts';
import { Label } from './Preview.tsx';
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
      {shot?.at && area && <Ring body={discAt(shot.at)} length={area * INCH} className="bf-blast" />}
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
  const [harm, injuries] = (['harm', 'injuries'] as const).map((kind) =>
    sum(events.map(({ wound }) => wound?.[kind] ?? 0)),
  );
  const words = gone
    ? [gone === 'flee' && t('fled')]
    : [injuries && `+${t('injuries', { count: injuries })}`, harm && `+${t('harm', { count: harm })}`];
  return (
    <g className="ff-toll">
      {gone && <Glyph shape={gone === 'out' ? MARKS.out : MARKS.retreat} size={44} {...toPixels(at)} />}
      <Label at={at} over look="ff-costly">
        {words.filter(Boolean).join(', ')}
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
