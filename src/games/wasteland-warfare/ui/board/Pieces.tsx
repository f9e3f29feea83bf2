import type { ReactNode, SVGProps } from 'react';
import { INCH } from '../../../../battlefield/measure.ts';
import { range } from '../../../../engine/lists.ts';
import { pixels, toPixels } from '../../../../ui/battlefield/drawing.ts';
import { isHuman } from '../../../../ui/deciding.ts';
import { Glyph } from '../../../../ui/Icon.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { svgButton } from '../../../../ui/svg-button.ts';
import { healthLeft, healthOf } from '../../rules/abilities.ts';
import { triggerRange } from '../../rules/blast.ts';
import { inchesOf } from '../../rules/ranges.ts';
import { holderOf, SIDES } from '../../rules/scoring.ts';
import { originOf } from '../../rules/searching.ts';
import { MARKER_RADIUS, radiusOf } from '../../rules/space/bodies.ts';
import type { Marker, Model } from '../../rules/state.ts';
import { modelName, pieceName } from '../../text/names.ts';
import { badgesOf } from '../badges.ts';
import { ICONS, portraitOf } from '../icons.ts';
import { actorOf, type Seated, useTable } from '../table-context.ts';
import { BOARD } from '../text/board.ts';

const BADGE = 11;

/** A base with its portrait. Its rim has a notch for each point of Health. */
export function Base({ model }: { model: Model }): ReactNode {
  const seated = useTable();
  const radius = pixels(radiusOf(seated, model));
  const health = Math.max(1, healthOf(seated, model));
  const lost = model.regular + model.radiation;
  return (
    <g className={`ww-base ww-side-${model.side}`}>
      <circle r={radius} cy="4" className="ww-shadow" />
      <circle r={radius} className="ww-face" />
      {range(health).map((point) => (
        <circle
          key={point}
          r={radius - 3}
          pathLength={health}
          className={point < model.radiation ? 'ww-notch radiation' : point < lost ? 'ww-notch regular' : 'ww-notch'}
          strokeDasharray={`0.86 ${health}`}
          strokeDashoffset={-point}
        />
      ))}
      <Glyph shape={portraitOf(model.unit)} size={radius * 1.25} />
    </g>
  );
}

/** Whether an option of the open question is about this piece. */
function isWanted({ decision }: Seated, id: number): boolean {
  return !!decision?.options.some(
    (option) =>
      ('model' in option && option.model === id) ||
      ('target' in option && option.target === id) ||
      ('marker' in option && option.marker === id),
  );
}

export function ModelToken({ model, grip }: { model: Model; grip: SVGProps<SVGGElement> | undefined }): ReactNode {
  const seated = useTable();
  const t = useText(BOARD);
  if (!model.at) return null;
  const { x, y } = toPixels(model.at);
  const radius = pixels(radiusOf(seated, model));
  const name = t('token', {
    name: modelName(seated, model),
    left: healthLeft(seated, model),
    health: healthOf(seated, model),
  });
  const badges = badgesOf(seated, model).filter(({ urgent }) => urgent);
  const acting = actorOf(seated)?.id === model.id;
  return (
    <g
      className={`ww-token ${model.status}`}
      style={{ transform: `translate(${x}px, ${y}px)` }}
      data-model={model.id}
      data-grab={grip && ''}
      data-tip={grip ? undefined : [name, ...badges.map((badge) => badge.name)].join('\n')}
      {...svgButton(name, () => seated.intend({ piece: model.id, point: null }))}
      {...grip}
    >
      <circle
        r={radius + 8}
        className={
          acting
            ? 'ww-halo acting'
            : isWanted(seated, model.id)
              ? 'ww-halo wanted'
              : seated.intent.piece === model.id
                ? 'ww-halo picked'
                : 'ww-halo'
        }
      />
      <Base model={model} />
      {model.number > 0 && (
        <g className="ww-number" transform={`translate(${radius * 0.8} ${radius * 0.8})`}>
          <circle r={BADGE} />
          <text y="7">{model.number}</text>
        </g>
      )}
      {badges.map(({ shape, name: badge, urgent }, index) => (
        <g
          key={badge}
          className={`ww-badge ${urgent}`}
          transform={`translate(${(index - (badges.length - 1) / 2) * 2 * BADGE} ${-radius - 6})`}
        >
          <circle r={BADGE} />
          <Glyph shape={shape} size={BADGE * 1.55} />
        </g>
      ))}
    </g>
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
  // In a hot seat both players watch the table, so a secret shows only on the slip that its keeper asks for.
  const shared = SIDES.every((side) => isHuman(seated.table, side));
  const secret = shared && marker.knownTo.length < SIDES.length ? null : marker.secret;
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
        className="ww-token"
        data-marker={marker.id}
        data-tip={name}
        {...svgButton(name, () => seated.intend({ piece: marker.id, point: null }))}
      >
        <circle r={radius + 8} className={isWanted(seated, marker.id) ? 'ww-halo wanted' : 'ww-halo'} />
        <circle r={radius} className="ww-disc" />
        <Glyph shape={ICONS[secret === 'lead' ? 'cache' : marker.kind]} size={radius * 1.45} />
      </g>
    </g>
  );
}
