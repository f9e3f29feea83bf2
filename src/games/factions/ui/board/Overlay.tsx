import { type KeyboardEvent, memo, type ReactNode, type SVGProps, useEffect, useState } from 'react';
import { discAt, INCH, type Point, within } from '../../../../battlefield/measure.ts';
import { AfterPaint, useIsPainted } from '../../../../ui/after-paint.tsx';
import { useGhost } from '../../../../ui/battlefield/Ghost.tsx';
import { Hits } from '../../../../ui/battlefield/Hits.tsx';
import { Ring } from '../../../../ui/battlefield/markings.tsx';
import { type Locate, useDrag } from '../../../../ui/battlefield/pointing.ts';
import { Reach } from '../../../../ui/battlefield/Reach.tsx';
import { nudged } from '../../../../ui/battlefield/snapping.ts';
import { offered } from '../../../../ui/deciding.ts';
import { Layer } from '../../../../ui/PanZoom.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { AIM } from '../../rules/fields.ts';
import { armOf } from '../../rules/figures.ts';
import { inPlay, modelAt } from '../../rules/models.ts';
import type { Move } from '../../rules/options.ts';
import { bodiesBesides, bodyOf } from '../../rules/space/bodies.ts';
import type { Model } from '../../rules/state.ts';
import { actorOf, isActing, NO_ATTACK, type Seated, useTable } from '../table-context.ts';
import { Grounds, SiteShade, Surroundings, WHOLE } from './Areas.tsx';
import { Bearings } from './Bearings.tsx';
import { hitsOf } from './hits.tsx';
import { MarkerToken, ModelToken } from './Pieces.tsx';
import { Aim, Preview, poseOf, SightLines } from './Preview.tsx';
import { goingOf, type Plan, planAt, reachOf, toolOf } from './plans.ts';
import { chosenShot, draftOf } from './shots.ts';
import { Tolls, Traces } from './Traces.tsx';
import { inHand, tapOn } from './taps.ts';
import { BOARD } from './text.ts';

interface Handling {
  locate: Locate;
  /** Follows a drag, and is given null at its end. */
  onDrag(to: Point | null): void;
}

function stays({ option }: Plan): boolean {
  return option.do === 'move' && option.path?.length === 0;
}

function dropAt(seated: Seated, to: Point | null, sure: boolean): void {
  const plan = planAt(seated, to);
  if (!plan || stays(plan)) return;
  if (sure) seated.controls?.answer(plan.option);
  else seated.intend({ point: to, piece: null, unhurried: false });
}

/** The arrow keys move what is in hand, Enter gives it, and Escape puts it back. */
function steer(seated: Seated, event: KeyboardEvent, start: Point): boolean {
  const plan = planAt(seated, seated.intent.point);
  const point = nudged(event.key, seated.intent.point ?? start);
  if (point) seated.intend({ point, piece: null });
  else if (event.key === 'Escape') seated.intend(NO_ATTACK);
  else if (event.key === 'Enter' && plan) seated.controls?.answer(plan.option);
  else return false;
  event.stopPropagation();
  return true;
}

/** A model that can move is dragged. So is one that can be activated, which the drag's start does. */
function Figure({ model, locate, onDrag }: Handling & { model: Model }): ReactNode {
  const seated = useTable();
  const [held, setHeld] = useState(false);
  const { id } = model;
  const activation = seated.intent.source === null && offered(seated, 'activate').find((option) => option.model === id);
  const isTaker =
    offered(seated, 'move').some((move) => move.model === id) ||
    offered(seated, 'place').some(({ piece }) => piece === id);
  const drag = useDrag(locate, {
    move(to) {
      if (!held && activation) seated.controls?.answer(activation);
      if (!held && isTaker)
        seated.intend({ ...NO_ATTACK, subject: id, source: null, piece: null, unhurried: false, read: true });
      setHeld(true);
      onDrag(to);
    },
    drop(to, sure) {
      setHeld(false);
      onDrag(null);
      if (inHand(seated) === id) dropAt(seated, to, sure);
    },
  });
  const onKeyDown = (event: KeyboardEvent) => {
    if (inHand(seated) === id && steer(seated, event, bodyOf(seated, id))) return;
    if (event.key === 'Enter' || event.key === ' ') tapOn(seated, id).press();
  };
  return <ModelToken model={model} grip={held || activation || isTaker ? { ...drag, onKeyDown } : undefined} />;
}

/** Takes hold of a place or an aim that waits for confirmation. */
function Handle({ at, locate, onDrag }: Handling & { at: Point }): ReactNode {
  const seated = useTable();
  const t = useText(BOARD);
  const grip: SVGProps<SVGGElement> = useDrag(locate, {
    move: onDrag,
    drop(point) {
      onDrag(null);
      if (point) seated.intend({ point, unhurried: false });
    },
  });
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is part of a drawing.
    <g
      className="bf-token"
      role="button"
      tabIndex={0}
      aria-label={t('handle')}
      data-grab=""
      onKeyDown={(event) => steer(seated, event, at)}
      {...grip}
    >
      <Ring body={discAt(at)} length={INCH} className="bf-halo" />
    </g>
  );
}

function Reaches({ move }: { move: Move }): ReactNode {
  const seated = useTable();
  const { hurried, bogged } = move.stride;
  const isPainted = useIsPainted(seated.state);
  const regionsOf = (hurry: boolean) => (isPainted ? reachOf(seated, goingOf(move, hurry)) : []);
  return (
    <>
      {hurried !== undefined && bogged === undefined && (
        <g className="ff-hurry-reach">
          <Reach regions={regionsOf(true)} />
        </g>
      )}
      <Reach regions={regionsOf(false)} />
    </>
  );
}

/** Where the mouse is over the mat, while it would put something down there. */
function useHover(locate: Locate, wanted: boolean): Point | null {
  const [point, setPoint] = useState<Point | null>(null);
  useEffect(() => {
    if (!wanted) return;
    const follow = (event: PointerEvent) => {
      const isOver =
        event.pointerType === 'mouse' &&
        event.target instanceof Element &&
        event.target.closest('[role="application"]');
      setPoint(isOver ? locate(event) : null);
    };
    addEventListener('pointermove', follow);
    return () => {
      removeEventListener('pointermove', follow);
      setPoint(null);
    };
  }, [wanted]);
  return wanted ? point : null;
}

/** What is marked on the ground. An attack in hand has its `range` shown, in inches. */
const Markings = memo(function Markings({ range, traces }: { range: number | undefined; traces: boolean }): ReactNode {
  const seated = useTable();
  const tool = toolOf(seated);
  const actor = actorOf(seated);
  const mover = tool?.do === 'move' ? modelAt(seated, tool.model) : actor;
  return (
    <Layer className="bf-drawn">
      <clipPath id="ff-table">
        <rect {...WHOLE} />
      </clipPath>
      <g clipPath="url(#ff-table)">
        <Grounds />
        {tool?.do === 'place' && <SiteShade place={tool} />}
        {tool?.do === 'move' && <Reaches move={tool} />}
        {mover?.status === 'in-play' && (
          <Surroundings model={mover} control={mover === actor} proximities={tool?.do === 'move'} />
        )}
        {!!range && actor?.at && (
          <Ring body={discAt(actor.at, bodyOf(seated, actor.id).radius)} length={range * INCH} className="ff-range" />
        )}
        {traces && <Traces />}
      </g>
    </Layer>
  );
});

const Pieces = memo(function Pieces(handling: Handling): ReactNode {
  const seated = useTable();
  const bases = bodiesBesides(seated);
  const markers = seated.state.tokens.map((token) => (
    <MarkerToken
      key={token.id}
      token={token}
      under={bases.find((base) => token.at && within(base, discAt(token.at), INCH / 4))}
    />
  ));
  return (
    <Layer>
      <Bearings />
      {markers.filter(({ props }) => !props.under)}
      {inPlay(seated).map((model) => (
        <Figure key={model.id} model={model} {...handling} />
      ))}
      {markers.filter(({ props }) => props.under)}
    </Layer>
  );
});

/** All that stands on the terrain. A drag lives here, so that it redraws nothing else. */
export function Overlay({ locate }: { locate: Locate }): ReactNode {
  const seated = useTable();
  const { intent, decision } = seated;
  const { ghost, dragged, onDrag } = useGhost((point) => {
    const there = planAt(seated, point);
    return there && poseOf(seated, there);
  });
  const tool = toolOf(seated);
  const actor = actorOf(seated);
  const shot = chosenShot(seated);
  const hovered = useHover(locate, !intent.point && ((!!tool && tool.do !== 'move') || intent.target === AIM));
  const point = dragged ?? intent.point ?? hovered;
  const plan = planAt(seated, point);
  const draft = draftOf(seated, point);
  const attacks = offered(seated, 'attack');
  const handle = intent.point && (plan?.end ?? draft?.order.at);
  const range = shot && actor && (draft?.odds?.weapon ?? armOf(seated, actor, shot.weapon)).range;
  return (
    <>
      <Markings range={range} traces={!draft} />
      <Pieces locate={locate} onDrag={onDrag} />
      <Layer>
        <g className="bf-drawn">
          {plan && <Preview plan={plan} ghost={ghost} />}
          {draft && <Aim draft={draft} />}
          {!plan && !shot && actor && isActing(decision) && attacks.length > 0 && (
            <AfterPaint moment={seated.state}>
              <SightLines world={seated} id={actor.id} orders={attacks} />
            </AfterPaint>
          )}
          <Hits log={seated.table.log} hitsOf={(event, earlier) => hitsOf(seated, event, earlier)} />
          {!plan && !draft && <Tolls />}
        </g>
        {handle && <Handle at={handle} locate={locate} onDrag={onDrag} />}
      </Layer>
    </>
  );
}
