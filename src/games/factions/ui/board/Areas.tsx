import { memo, type ReactNode, useId } from 'react';
import { INCH } from '../../../../battlefield/measure.ts';
import { closedPath, pixels, toPixels } from '../../../../ui/battlefield/drawing.ts';
import { Ring } from '../../../../ui/battlefield/markings.tsx';
import { radiationReach } from '../../rules/abilities/general.ts';
import { MINE_REACH } from '../../rules/abilities/mines.ts';
import { controlOf } from '../../rules/figures.ts';
import type { World } from '../../rules/flow.ts';
import { inPlay, tokensOf } from '../../rules/models.ts';
import type { Place, TokenKind } from '../../rules/options.ts';
import { scenarioOf } from '../../rules/scenarios/scenario.ts';
import { bodyOf } from '../../rules/space/bodies.ts';
import { groundOf } from '../../rules/space/ground.ts';
import { foesOf, PROXIMITY } from '../../rules/space/proximity.ts';
import type { Zone } from '../../rules/space/terms.ts';
import { terrainOf } from '../../rules/space/terrain.ts';
import { outlineOf, TABLE } from '../../rules/space/zones.ts';
import type { Model } from '../../rules/state.ts';
import { useTable } from '../table-context.ts';

export const WHOLE = { width: pixels(TABLE.right), height: pixels(TABLE.bottom) };
/** FF-OBJ-4 */
const HELD = 3;

export function pathOf(zone: Zone): string {
  return closedPath(outlineOf(zone).map(toPixels));
}

function ringsOf(world: World, kind: TokenKind, inches: number): ReactNode {
  return tokensOf(world, kind).map(({ id }) => (
    <Ring key={id} body={bodyOf(world, id)} length={inches * INCH} className={`ff-reach ff-reach-${kind}`} />
  ));
}

/** The Bog is all the ground outside terrain. */
const Bog = memo(function Bog({ holes }: { holes: string }): ReactNode {
  return (
    <>
      <pattern id="ff-reeds" width="96" height="72" patternUnits="userSpaceOnUse">
        <rect width="96" height="72" fill="rgb(46 84 66 / 42%)" />
        <path
          d="M8 20q7-5 14 0t14 0M56 56q7-5 14 0t14 0M66 22v-12m0 12-6-9m6 9 6-9"
          fill="none"
          stroke="#b9d6b4"
          strokeOpacity="0.5"
          strokeWidth="2"
        />
      </pattern>
      <path d={`M0 0H${WHOLE.width}V${WHOLE.height}H0Z${holes}`} fill="url(#ff-reeds)" fillRule="evenodd" />
    </>
  );
});

/** What lies on the ground whoever acts: the Hazard, the zones, and how far tokens reach. */
export function Grounds(): ReactNode {
  const seated = useTable();
  const { state } = seated;
  const [model] = [...inPlay(seated), ...state.models];
  const scenario = state.objective === null ? undefined : seated.content.objectives.get(state.objective).scenario;
  const holes = terrainOf(seated).pieces.map(({ corners }) => closedPath(corners.map(toPixels)));
  return (
    <>
      {state.hazard === 'bog' && <Bog holes={holes.join('')} />}
      {state.hazard === 'low-visibility' && <rect {...WHOLE} className="ff-fog" />}
      {state.sides.map(({ zones }, side) =>
        zones.map((zone) => (
          <path
            key={pathOf(zone)}
            d={pathOf(zone)}
            className={`ff-zone ff-side-${side} ${state.round > 0 && scenario !== 'stockpile-raid' ? 'past' : ''}`}
          />
        )),
      )}
      {scenario &&
        scenarioOf(seated).clear?.map((zone) => <path key={pathOf(zone)} d={pathOf(zone)} className="ff-kill-zone" />)}
      {model && ringsOf(seated, 'radiation', radiationReach(seated, model))}
      {ringsOf(seated, 'mines', MINE_REACH)}
      {ringsOf(seated, 'objective', scenario === 'land-grab' ? HELD : 1)}
      {ringsOf(seated, 'terminal', 1)}
      {ringsOf(seated, 'distraction', 5)}
    </>
  );
}

/** The Active model's Control Area, and the Proximities that it must mind. */
export function Surroundings({
  model,
  control,
  proximities,
}: {
  model: Model;
  control: boolean;
  proximities: boolean;
}): ReactNode {
  const seated = useTable();
  const foes = foesOf(seated, terrainOf(seated), model).filter(({ watchful }) => watchful && proximities);
  return (
    <>
      {control && (
        <Ring body={bodyOf(seated, model.id)} length={controlOf(seated, model) * INCH} className="ff-control" />
      )}
      {foes.map((foe) => (
        <Ring key={foe.id} body={foe} length={PROXIMITY} className="ff-proximity" />
      ))}
    </>
  );
}

function inset(length: number) {
  const edge = pixels(length);
  return { x: edge, y: edge, width: WHOLE.width - 2 * edge, height: WHOLE.height - 2 * edge };
}

/** Shades all that the piece must keep off. */
export function SiteShade({ place }: { place: Place }): ReactNode {
  const id = useId();
  const { radius, near, apart, edgeGap = 0, byEdge } = groundOf(useTable(), place);
  const { inside, outside = [] } = place.site;
  const rings = (leashes: typeof apart, more: number) =>
    leashes.map(({ body, length }) => <Ring key={`${body.x} ${body.y}`} body={body} length={length + more} />);
  return (
    <>
      <clipPath id={`${id}near`}>{near ? rings(near, 2 * radius) : <rect {...WHOLE} />}</clipPath>
      <clipPath id={`${id}edge`}>
        <rect {...inset(edgeGap)} />
      </clipPath>
      <mask id={id} fill="#fff">
        <rect {...WHOLE} fill="#fff" />
        <g clipPath={`url(#${id}near)`}>
          <g clipPath={`url(#${id}edge)`} fill="#000">
            {inside ? <path d={inside.map(pathOf).join('')} /> : <rect {...WHOLE} />}
          </g>
        </g>
        <g fill="#fff">
          <path d={outside.map(pathOf).join('')} />
          {rings(apart, 0)}
          {byEdge && <rect {...inset(byEdge.length + 2 * radius)} />}
        </g>
      </mask>
      <rect {...WHOLE} className="ff-barred" mask={`url(#${id})`} />
    </>
  );
}
