import { type KeyboardEvent, memo, type ReactNode, useMemo } from 'react';
import { INCH, type Point } from '../../../../battlefield/measure.ts';
import type { Planner } from '../../../../battlefield/planner.ts';
import { reachOf } from '../../../../battlefield/reach.ts';
import { AfterPaint, useIsPainted } from '../../../../ui/after-paint.tsx';
import { pixels } from '../../../../ui/battlefield/drawing.ts';
import { useGhost } from '../../../../ui/battlefield/Ghost.tsx';
import { Hits } from '../../../../ui/battlefield/Hits.tsx';
import { Ring } from '../../../../ui/battlefield/markings.tsx';
import { type Locate, useDrag } from '../../../../ui/battlefield/pointing.ts';
import { Reach } from '../../../../ui/battlefield/Reach.tsx';
import { nudged } from '../../../../ui/battlefield/snapping.ts';
import { offered } from '../../../../ui/deciding.ts';
import { Layer } from '../../../../ui/PanZoom.tsx';
import { modelAt, modelsOnField } from '../../rules/models.ts';
import type { Option } from '../../rules/options.ts';
import { inchesOf } from '../../rules/ranges.ts';
import { bodyOf, MARKER_RADIUS, terrainOf } from '../../rules/space/bodies.ts';
import { type Gait, moverOf, plannerOf } from '../../rules/space/movers.ts';
import { deploymentOf } from '../../rules/space/placing.ts';
import type { Model } from '../../rules/state.ts';
import { actorOf, preferred, useTable } from '../table-context.ts';
import { DeployHandle } from './DeployHandle.tsx';
import { hitsOf } from './hits.tsx';
import { MarkerToken, ModelToken } from './Pieces.tsx';
import { Preview, poseOf, SightLines, Traces } from './Preview.tsx';
import { isGait, planAt, toolOf } from './plans.ts';
import { warningsOf } from './warnings.ts';

function Strip({ tool }: { tool: Option | undefined }): ReactNode {
  const seated = useTable();
  if (tool?.do !== 'deploy') return null;
  const { left, top, right, bottom } = deploymentOf(seated, modelAt(seated, tool.model)).zone;
  return (
    <rect
      className="ww-strip"
      x={pixels(left)}
      y={pixels(top)}
      width={pixels(right - left)}
      height={pixels(bottom - top)}
    />
  );
}

/** Where a mine may lie. */
function MineRange({ model }: { model: Model }): ReactNode {
  const length = inchesOf('orange') * INCH + MARKER_RADIUS;
  return <Ring body={bodyOf(useTable(), model.id)} length={length} className="ww-strip" />;
}

function MoveRange({ model, gait }: { model: Model; gait: Gait }): ReactNode {
  const seated = useTable();
  const isPainted = useIsPainted(seated.state);
  const regions = useMemo(
    () => (isPainted ? reachOf(terrainOf(seated), moverOf(seated, model, gait)) : []),
    [isPainted, seated.state, JSON.stringify(gait)],
  );
  return <Reach regions={regions} />;
}

interface Handling {
  locate: Locate;
  /** For the model that may move. */
  planner: Planner | undefined;
  /** Follows a drag, and is given null at its end. */
  onDrag(to: Point | null): void;
}

const Pieces = memo(function Pieces({ locate, planner, onDrag }: Handling): ReactNode {
  const seated = useTable();
  const { state, intent, controls } = seated;
  const actor = actorOf(seated);
  const drag = useDrag(locate, {
    move: onDrag,
    drop(to, sure) {
      onDrag(null);
      const dropped = planAt(seated, to, planner);
      const stays = dropped && 'path' in dropped.option && dropped.option.path?.length === 0;
      if (!dropped || stays) return;
      if (sure && !dropped.fault && warningsOf(seated, dropped.model, dropped.option).length === 0)
        controls?.answer(dropped.option);
      else seated.intend({ point: to, piece: null });
    },
  });
  const onKeyDown = (event: KeyboardEvent) => {
    const plan = planAt(seated, intent.point, planner);
    const from = plan?.end ?? actor?.at;
    if (event.key === 'Enter' && plan && !plan.fault) controls?.answer(plan.option);
    if (event.key === 'Escape') seated.intend({ point: null, tool: null, jump: false });
    const point = from && nudged(event.key, from);
    if (!point) return;
    event.stopPropagation();
    seated.intend({ point, piece: null });
  };
  const inHand = toolOf(seated) && actor?.id;
  return (
    <>
      {state.markers.map((marker) => (
        <MarkerToken key={marker.id} marker={marker} />
      ))}
      {modelsOnField(seated).map((model) => (
        <ModelToken
          key={model.id}
          model={model}
          grip={model.id === inHand ? { ...(planner && drag), onKeyDown } : undefined}
        />
      ))}
    </>
  );
});

/** The pieces, and over them what is planned. A drag lives here, so that it redraws nothing else. */
function Plans({ locate, planner }: Omit<Handling, 'onDrag'>): ReactNode {
  const seated = useTable();
  const { ghost, dragged, onDrag } = useGhost((point) => {
    const there = planAt(seated, point, planner);
    return there && poseOf(there);
  });
  const plan = planAt(seated, dragged ?? seated.intent.point, planner);
  const actor = actorOf(seated);
  const attacks = preferred(seated, offered(seated, 'attack'));
  return (
    <>
      <Layer>
        <Pieces locate={locate} planner={planner} onDrag={onDrag} />
        <DeployHandle />
      </Layer>
      <Layer className="bf-drawn">
        {plan ? (
          <Preview plan={plan} ghost={ghost} />
        ) : (
          actor &&
          attacks.length > 0 && (
            <AfterPaint moment={seated.state}>
              <SightLines world={seated} model={actor} orders={attacks} />
            </AfterPaint>
          )
        )}
        <Hits log={seated.table.log} hitsOf={(...told) => hitsOf(seated, ...told)} />
      </Layer>
    </>
  );
}

/** All that stands on the terrain. */
export function Overlay({ locate }: { locate: Locate }): ReactNode {
  const seated = useTable();
  const tool = toolOf(seated);
  const actor = actorOf(seated);
  const gait = actor && isGait(tool) ? tool : undefined;
  const planner = useMemo(() => actor && gait && plannerOf(seated, actor, gait), [seated.state, JSON.stringify(gait)]);
  return (
    <>
      <Layer className="bf-drawn">
        <Strip tool={tool} />
        {actor && tool?.do === 'mine' && <MineRange model={actor} />}
        {actor && gait?.do === 'move' && <MoveRange model={actor} gait={gait} />}
        <Traces />
      </Layer>
      <Plans locate={locate} planner={planner} />
    </>
  );
}
