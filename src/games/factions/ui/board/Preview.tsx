import { memo, type ReactNode } from 'react';
import { discAt, INCH, type Stand } from '../../../../battlefield/measure.ts';
import { percent } from '../../../../text/figures.ts';
import { translator } from '../../../../text/phrases.ts';
import { inches, type Landmark } from '../../../../ui/battlefield/describe.ts';
import { closedPath, toPixels } from '../../../../ui/battlefield/drawing.ts';
import { Ghost, type GhostRef, type Pose } from '../../../../ui/battlefield/Ghost.tsx';
import { Label, Line, Ring, Sight } from '../../../../ui/battlefield/markings.tsx';
import { Spoken } from '../../../../ui/battlefield/Spoken.tsx';
import { PiecePicture } from '../../../../ui/battlefield/Terrain.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { isWideOpen } from '../../rules/attack-pool.ts';
import { attackOptions } from '../../rules/declaration.ts';
import { AIM } from '../../rules/fields.ts';
import { isRanged } from '../../rules/figures.ts';
import type { World } from '../../rules/flow.ts';
import { enemiesOf, isEngaged, modelAt } from '../../rules/models.ts';
import type { Attack } from '../../rules/options.ts';
import { bodyOf, MODEL_RADIUS } from '../../rules/space/bodies.ts';
import { pieceOn } from '../../rules/space/terrain.ts';
import { sightFault } from '../../rules/targets.ts';
import { pieceName } from '../../text/names.ts';
import { type Seated, useTable } from '../table-context.ts';
import { Base, Disc } from './Pieces.tsx';
import { exhausts, lengthOf, type Plan, supposing } from './plans.ts';
import { type Draft, shotsAt } from './shots.ts';
import { BOARD } from './text.ts';

/** Whom a model sees, whether they are Wide Open, and its best chance to Injure each. */
export function SightLines({ world, id, orders }: { world: World; id: number; orders: readonly Attack[] }): ReactNode {
  const { language } = usePreferences();
  const t = useText(BOARD);
  const model = modelAt(world, id);
  return enemiesOf(world, model.side).map((enemy) => {
    const [shot] = shotsAt(world, { orders, target: enemy.id });
    if (!shot && (isEngaged(world, model) || sightFault(world, model, enemy.id))) return null;
    const to = bodyOf(world, enemy.id);
    const fate = shot?.odds.victims.find((victim) => victim.model === enemy.id);
    const isOpen = isWideOpen(world, model, enemy);
    const note = shot?.odds.pool.unlucky ? t('far') : isOpen && isRanged(shot?.odds.weapon) && t('wideOpen');
    return (
      <Sight key={enemy.id} id={enemy.id} from={bodyOf(world, id)} to={to} open={!!shot} covered={!isOpen}>
        <Label body={to} look={fate ? '' : 'minor'}>
          {fate ? percent(fate.injured, language) : t('seen')}
        </Label>
        {note && (
          <Label body={to} look="aside minor">
            <tspan dy="2.5em">{note}</tspan>
          </Label>
        )}
      </Sight>
    );
  });
}

/** What a model would see from a place. */
const Outlook = memo(function Outlook({ id, at }: { id: number; at: Stand }): ReactNode {
  const seated = useTable();
  const there = supposing(seated, modelAt(seated, id), at);
  return <SightLines world={there} id={id} orders={attackOptions(there, modelAt(there, id), null)} />;
});

export function poseOf(seated: Seated, { option, end }: Plan): Pose {
  if (option.do !== 'move') return { end };
  const t = translator(BOARD, seated.language);
  const tires = option.hurry && !option.stride.rush;
  const words = [
    inches(lengthOf(seated, option), seated.language),
    tires && t('hurry'),
    exhausts(seated, option) && t('thenExhausted'),
  ];
  return {
    end,
    way: [bodyOf(seated, option.model), ...(option.path ?? [])],
    look: tires ? 'ff-hurried ff-costly' : option.hurry ? 'ff-hurried' : '',
    label: words.filter(Boolean).join(' · '),
  };
}

function landmarksFor(seated: Seated, model: number): Landmark[] {
  const enemies = enemiesOf(seated, modelAt(seated, model).side);
  return enemies.map(({ id }) => ({ name: pieceName(seated, id), body: bodyOf(seated, id) }));
}

/** A move, a placing or a piece of terrain, before it is given. */
export function Preview({ plan, ghost }: { plan: Plan; ghost: GhostRef }): ReactNode {
  const seated = useTable();
  const { option } = plan;
  if (option.do === 'build') {
    const piece = option.plot && pieceOn(option.plot);
    return (
      piece && (
        <g className="bf-terrain bf-faint">
          <PiecePicture piece={piece} seed="" />
          <path className="bf-path" d={closedPath(piece.corners.map(toPixels))} />
        </g>
      )
    );
  }
  const piece = option.do === 'move' ? option.model : option.piece;
  const isModel = typeof piece === 'number';
  return (
    <Ghost
      key={piece}
      ref={ghost}
      pose={poseOf(seated, plan)}
      figure={isModel ? <Base model={modelAt(seated, piece)} /> : <Disc kind={piece} />}
      radius={MODEL_RADIUS}
      enemies={isModel ? landmarksFor(seated, piece) : []}
      outlook={(at) => isModel && <Outlook id={piece} at={at} />}
    />
  );
}

/** The attack in hand: its line, its supporters' lines, and a blast with all who are in it. */
export function Aim({ draft: { order, odds, isLegal } }: { draft: Draft }): ReactNode {
  const seated = useTable();
  const to = order.target === AIM ? order.at : bodyOf(seated, order.target);
  if (!to) return null;
  const { side } = modelAt(seated, order.model);
  return (
    <>
      {order.at && (
        <Ring
          body={order.at}
          length={(odds?.weapon.traits.area ?? 0) * INCH}
          className={isLegal ? 'bf-blast' : 'bf-blast illegal'}
        />
      )}
      {order.at && <Spoken base={discAt(order.at)} enemies={landmarksFor(seated, order.model)} />}
      {order.supporters?.map((id) => (
        <Line key={id} points={[bodyOf(seated, id), to]} className="bf-tracer ff-supporting" />
      ))}
      <Line points={[bodyOf(seated, order.model), to]} className={isLegal ? 'bf-tracer' : 'bf-ray covered'} />
      {isLegal &&
        odds?.victims.map(({ model, injured }) => (
          <g key={model} data-struck={model}>
            <Ring body={bodyOf(seated, model)} length={0.3 * INCH} className="ff-struck" />
            <Label body={bodyOf(seated, model)} look={modelAt(seated, model).side === side ? 'ff-costly' : ''}>
              {percent(injured, seated.language)}
            </Label>
          </g>
        ))}
    </>
  );
}
