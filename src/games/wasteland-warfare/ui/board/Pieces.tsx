import { memo, type ReactNode, type SVGProps } from 'react';
import { INCH } from '../../../../battlefield/measure.ts';
import { pixels, toPixels } from '../../../../ui/battlefield/drawing.ts';
import { BADGE, Badge, BaseFace, Token } from '../../../../ui/battlefield/Token.tsx';
import { Flat } from '../../../../ui/Flat.tsx';
import { Glyph } from '../../../../ui/Icon.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { isHotSeat, perDrawing } from '../../../../ui/seating.ts';
import { svgButton } from '../../../../ui/svg-button.ts';
import { healthLeft, healthOf } from '../../rules/abilities.ts';
import type { World } from '../../rules/flow.ts';
import { triggerRange } from '../../rules/mines.ts';
import { inchesOf } from '../../rules/ranges.ts';
import { holderOf, SIDES } from '../../rules/scoring.ts';
import { originOf } from '../../rules/searching.ts';
import { MARKER_RADIUS, radiusOf } from '../../rules/space/bodies.ts';
import type { Marker, Model } from '../../rules/state.ts';
import { modelName, pieceName } from '../../text/names.ts';
import { badgesOf, type Badge as ModelBadge } from '../badges.ts';
import { ICONS, portraitOf } from '../icons.ts';
import { actorOf, type Seated, useTable } from '../table-context.ts';
import { BOARD } from '../text/board.ts';

interface FaceProps {
  model: Model;
  radius: number;
  health: number;
}

function faceOf(world: World, model: Model): FaceProps {
  return { model, radius: pixels(radiusOf(world, model)), health: healthOf(world, model) };
}

function Face({ model: { side, unit, radiation, regular }, radius, health }: FaceProps): ReactNode {
  return (
    <BaseFace
      className={`ww-side-${side}`}
      radius={radius}
      portrait={portraitOf(unit)}
      health={Math.max(1, health)}
      lost={(point) => (point < radiation ? 'radiation' : point < radiation + regular ? 'regular' : undefined)}
    />
  );
}

export const Base = memo(function Base({ model }: { model: Model }): ReactNode {
  return <Face {...faceOf(useTable(), model)} />;
});

/** A move changes few models, and the others are not drawn again. */
const Figure = memo(
  function Figure({ badges, ...face }: FaceProps & { badges: readonly ModelBadge[] }): ReactNode {
    const { model, radius } = face;
    return (
      <Flat>
        <Face {...face} />
        {model.number > 0 && <Badge x={radius * 0.8} y={radius * 0.8} mark={model.number} />}
        {badges.map(({ shape, name, urgent }, index) => (
          <Badge
            key={name}
            x={(index - (badges.length - 1) / 2) * 2 * BADGE}
            y={-radius - 6}
            mark={shape}
            look={`${urgent}`}
          />
        ))}
      </Flat>
    );
  },
  (old, now) =>
    old.model === now.model &&
    old.radius === now.radius &&
    old.health === now.health &&
    old.badges.length === now.badges.length &&
    old.badges.every(({ name }, index) => name === now.badges[index]?.name),
);

/** Whether an option of the open question is about this piece. */
function isWanted({ decision }: Seated, id: number): boolean {
  return !!decision?.options.some(
    (option) =>
      ('model' in option && option.model === id) ||
      ('target' in option && option.target === id) ||
      ('marker' in option && option.marker === id),
  );
}

const recentMoves = perDrawing(({ table }: Seated) =>
  table.log.slice(-4).flatMap(({ events }) => events.filter(({ path }) => path)),
);

export function ModelToken({ model, grip }: { model: Model; grip: SVGProps<SVGGElement> | undefined }): ReactNode {
  const seated = useTable();
  const t = useText(BOARD);
  if (!model.at) return null;
  const face = faceOf(seated, model);
  const name = t('token', {
    name: modelName(seated, model),
    left: healthLeft(seated, model),
    health: face.health,
  });
  const badges = badgesOf(seated, model).filter(({ urgent }) => urgent);
  const looked = seated.intent.piece === model.id ? 'picked' : undefined;
  return (
    <Token
      at={model.at}
      way={recentMoves(seated).findLast((event) => event.model === model.id)?.path}
      rim={face.radius}
      halo={actorOf(seated)?.id === model.id ? 'acting' : isWanted(seated, model.id) ? 'wanted' : looked}
      className={`ww-${model.status}`}
      data-model={model.id}
      data-grab={grip && ''}
      data-tip={grip ? undefined : [name, ...badges.map((badge) => badge.name)].join('\n')}
      {...svgButton(name, () => seated.intend({ piece: model.id, point: null }))}
      {...grip}
    >
      <Figure {...face} badges={badges} />
    </Token>
  );
}

export function MarkerToken({ marker }: { marker: Marker }): ReactNode {
  const seated = useTable();
  if (!marker.at) return null;
  const { x, y } = toPixels(marker.at);
  const origin = originOf(seated, marker);
  const zone =
    origin?.kind === 'ground' ? inchesOf(origin.within) : marker.kind === 'mine' ? triggerRange(seated, marker) : 0;
  const holder = holderOf(seated, marker);
  const name = pieceName(seated, marker.id);
  const radius = pixels(MARKER_RADIUS);
  const secret = isHotSeat(seated.table) && marker.knownTo.length < SIDES.length ? null : marker.secret;
  const look =
    secret === 'blank'
      ? 'spent'
      : origin?.kind === 'searchable' && origin.red && marker.kind === 'searchable'
        ? 'red'
        : '';
  return (
    <g className={`ww-marker ${look} ${holder === null ? '' : `ww-side-${holder}`}`} transform={`translate(${x} ${y})`}>
      {zone > 0 && <circle r={pixels(zone * INCH) + radius} className="ww-zone" />}
      <g
        className="bf-token"
        data-marker={marker.id}
        data-tip={name}
        {...svgButton(name, () => seated.intend({ piece: marker.id, point: null }))}
      >
        <circle r={radius + 8} className={isWanted(seated, marker.id) ? 'bf-halo wanted' : 'bf-halo'} />
        <circle r={radius} className="ww-disc" />
        <Glyph shape={ICONS[secret === 'lead' ? 'cache' : marker.kind]} size={radius * 1.45} />
      </g>
    </g>
  );
}
