import { memo, type ReactNode } from 'react';
import { discAt, INCH, type Stand } from '../../../../battlefield/measure.ts';
import { percent } from '../../../../text/figures.ts';
import { closedPath, toPixels } from '../../../../ui/battlefield/drawing.ts';
import { Ghost, type GhostRef, type Pose } from '../../../../ui/battlefield/Ghost.tsx';
import { Label, Line, Ring, Sight } from '../../../../ui/battlefield/markings.tsx';
import { Spoken } from '../../../../ui/battlefield/Spoken.tsx';
import { useText } from '../../../../ui/preferences.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { World } from '../../rules/flow.ts';
import { enemiesOf, heldItem, isEngaged } from '../../rules/models.ts';
import type { OptionOf } from '../../rules/options.ts';
import { inchesOf } from '../../rules/ranges.ts';
import { weaponOf } from '../../rules/sheets.ts';
import { bodyOf, radiusOf, terrainOf } from '../../rules/space/bodies.ts';
import { fact } from '../../rules/space/fact.ts';
import { need } from '../../rules/space/facts.ts';
import { coverBetween } from '../../rules/space/survey.ts';
import type { Model } from '../../rules/state.ts';
import { attackOptions } from '../../rules/targets.ts';
import { pieceName } from '../../text/names.ts';
import { latestRoll } from '../pacing.ts';
import { shotsAt } from '../shots.ts';
import { useTable } from '../table-context.ts';
import { BOARD } from '../text/board.ts';
import { spread } from './labels.ts';
import { Base } from './Pieces.tsx';
import { isGait, type Plan, supposing } from './plans.ts';

interface Sights {
  world: World;
  model: Model;
  orders: readonly OptionOf<'attack'>[];
}

/** Whom a model sees, through what cover, and its best odds against each. */
export function SightLines({ world, model, orders }: Sights): ReactNode {
  const { language } = useTable();
  const t = useText(BOARD);
  const from = bodyOf(world, model.id);
  const close = isEngaged(world, model);
  const seen = enemiesOf(world, model).flatMap(({ id }) => {
    const [shot] = shotsAt(world, model, orders, id);
    return (close ? shot : need(world, fact('sight', model.id, id))) ? { id, shot, to: bodyOf(world, id) } : [];
  });
  const labels = spread(seen.map(({ to, shot }) => ({ at: to, isNeeded: !!shot })));
  return seen.map(({ id, shot, to }, index) => {
    const over = labels[index] === 'over';
    const cover = close ? [] : coverBetween(world, model.id, id);
    const pieces = new Set(
      cover.flatMap((each) => (each.kind === 'base' ? [] : (terrainOf(world).pieces[each.piece] ?? []))),
    );
    return (
      <Sight key={id} id={id} from={from} to={to} open={!!shot} covered={cover.length > 0}>
        {shot &&
          [...pieces].map((piece) => (
            <path key={piece.id} className="ww-cover" d={closedPath(piece.corners.map(toPixels))} />
          ))}
        {labels[index] && (
          <Label body={to} over={over} look={shot ? '' : 'minor'}>
            {shot ? percent(shot.odds.hit, language) : t('seen')}
          </Label>
        )}
        {labels[index] && cover.length > 0 && (
          <Label body={to} look="aside minor" over={over}>
            <tspan dy={over ? '-1.8em' : '2.5em'}>{t('cover', { count: cover.length })}</tspan>
          </Label>
        )}
      </Sight>
    );
  });
}

/** What a model would see from a place. */
const Outlook = memo(function Outlook({ model, at }: { model: Model; at: Stand }): ReactNode {
  const seated = useTable();
  const act = seated.state.acts.at(-1);
  const there = supposing(seated, model, at);
  return <SightLines {...there} orders={attackOptions(there.world, there.model, !!act && act.as !== 'activation')} />;
});

export function poseOf({ model, option, end, fault }: Plan): Pose {
  const way = isGait(option) && model.at ? [model.at, ...(option.path ?? [])] : undefined;
  return { end, way, look: fault ? 'illegal' : '' };
}

/** A move, a deployment or an aim, before it is given. */
export function Preview({ plan, ghost }: { plan: Plan; ghost: GhostRef }): ReactNode {
  const seated = useTable();
  const { model, option, end, fault } = plan;
  const enemies = enemiesOf(seated, model).map(({ id }) => ({ name: pieceName(seated, id), body: bodyOf(seated, id) }));
  if (option.do === 'attack' || option.do === 'mine') {
    const { area = 'orange' } = weaponOf(seated, heldItem(model, option.item).card);
    return (
      <>
        <Ring body={end} length={(inchesOf(area) * INCH) / 2} className={fault ? 'bf-blast illegal' : 'bf-blast'} />
        <Spoken base={discAt(end)} enemies={enemies} />
      </>
    );
  }
  return (
    <Ghost
      key={model.id}
      ref={ghost}
      pose={poseOf(plan)}
      figure={<Base model={model} />}
      radius={radiusOf(seated, model)}
      enemies={enemies}
      outlook={(at) => <Outlook model={model} at={at} />}
    />
  );
}

function Trace({ event: { type, model, other, at, amount = 0 } }: { event: GameEvent }): ReactNode {
  const { state } = useTable();
  if (type === 'blast' && at) return <Ring body={at} length={(amount * INCH) / 2} className="bf-blast" />;
  const [from, to] = [state.models[model ?? -1]?.at, at ?? state.models[other ?? -1]?.at];
  return (type === 'shoot' || type === 'throw') && from && to && <Line points={[from, to]} className="bf-tracer" />;
}

/** What has just been done: the last move's path, or the last attack's line and blast. */
export function Traces(): ReactNode {
  const { table } = useTable();
  const roll = latestRoll(table);
  const way = table.log
    .slice(-6)
    .flatMap(({ events }) => events)
    .findLast(({ path }) => path)?.path;
  return (
    <>
      {way && roll.length === 0 && <Line points={[way[0], ...way[1]]} className="bf-trail" />}
      {[...roll.entries()].map(([index, event]) => (
        <Trace key={index} event={event} />
      ))}
    </>
  );
}
