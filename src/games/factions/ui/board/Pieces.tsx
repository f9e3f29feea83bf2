import { memo, type ReactNode, type SVGProps } from 'react';
import type { Point } from '../../../../battlefield/measure.ts';
import { range } from '../../../../engine/lists.ts';
import { pixels } from '../../../../ui/battlefield/drawing.ts';
import { Badge, BaseFace, Token } from '../../../../ui/battlefield/Token.tsx';
import { Flat } from '../../../../ui/Flat.tsx';
import { Glyph } from '../../../../ui/Icon.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { isHotSeat, perDrawing } from '../../../../ui/seating.ts';
import { svgButton } from '../../../../ui/svg-button.ts';
import { harmLimitOf } from '../../rules/figures.ts';
import { isExhausted } from '../../rules/models.ts';
import type { TokenKind } from '../../rules/options.ts';
import { MODEL_RADIUS, TOKEN_RADIUS } from '../../rules/space/bodies.ts';
import type { Token as Marker, Model } from '../../rules/state.ts';
import { modelName, pieceName } from '../../text/names.ts';
import { classIcon } from '../icons.ts';
import { recentEvents } from '../pacing.ts';
import { actorOf, type Seated, useTable } from '../table-context.ts';
import { MARKS } from './marks.ts';
import { inHand, tapOn } from './taps.ts';
import { BOARD } from './text.ts';

const RADIUS = pixels(MODEL_RADIUS);
const HARM_PIP = 13;
const SHRUNK = 0.65;
/** Any further out, a shrunk token would cover the middle of a model in base contact, by which that is dragged. */
const ON_RIM = MODEL_RADIUS * Math.SQRT1_2;

export const Base = memo(function Base({ model }: { model: Model }): ReactNode {
  return (
    <BaseFace
      className={`ff-side-${model.side}`}
      radius={RADIUS}
      portrait={classIcon(model.class)}
      health={model.health}
      lost={(point) => (point < model.injuries ? 'injured' : undefined)}
    />
  );
});

/** Rank at the top, Fatigue at the left, Injuries at the right and Harm along the foot. */
function Condition({ model, limit }: { model: Model; limit: number }): ReactNode {
  const { leader, role, fatigue, harm, injuries, number } = model;
  return (
    <>
      {(leader || role === 'champion') && (
        <Glyph className="ff-rank" shape={leader ? MARKS.leader : MARKS.champion} size={26} y={-RADIUS - 5} />
      )}
      {range(fatigue).map((index) => (
        <Badge key={index} x={-RADIUS - 1} y={-13 + 18 * index} mark={MARKS.fatigue} look="ff-tired" />
      ))}
      {injuries > 0 && <Badge x={RADIUS + 1} y={8} mark={MARKS.injury} look="bad" />}
      {number > 0 && <Badge x={RADIUS - 2} y={-RADIUS + 6} mark={number} />}
      {harm > 0 && (
        <g className="ff-harm-track" transform={`translate(${(-limit * HARM_PIP) / 2} ${RADIUS - 1})`}>
          <rect x="-2" y="-8" width={limit * HARM_PIP + 4} height="16" rx="8" />
          {range(limit).map((pip) => (
            <circle
              key={pip}
              cx={(pip + 0.5) * HARM_PIP}
              r={pip < harm ? 5.5 : 2}
              className={pip < harm ? 'taken' : ''}
            />
          ))}
        </g>
      )}
    </>
  );
}

function Tick({ radius }: { radius: number }): ReactNode {
  return <Badge x={radius * 0.9} y={radius * 0.9} mark={MARKS.joined} look="ff-joined" />;
}

/** A move changes few models, and the others are not drawn again. `limit` is that of its Harm. */
const Face = memo(function Face({ model, limit }: { model: Model; limit: number }): ReactNode {
  return (
    <Flat>
      <Base model={model} />
      <Condition model={model} limit={limit} />
    </Flat>
  );
});

const recentMoves = perDrawing(({ table }: Seated) => recentEvents(table, 4).filter(({ path }) => path));

export function ModelToken({ model, grip }: { model: Model; grip: SVGProps<SVGGElement> | undefined }): ReactNode {
  const seated = useTable();
  const t = useText(BOARD);
  if (!model.at) return null;
  const { id, health, injuries, harm, fatigue, leader, role } = model;
  const { halo, press } = tapOn(seated, id);
  const name = [
    modelName(seated, model),
    leader ? t('leader') : role === 'champion' && t('champion'),
    t('health', { left: health - injuries, health }),
    harm > 0 && t('harm', { count: harm }),
    fatigue > 0 && t(isExhausted(model) ? 'exhausted' : 'weary'),
  ].filter(Boolean);
  const way = recentMoves(seated).findLast((event) => event.model === id)?.path;
  const isActing = (inHand(seated) ?? actorOf(seated)?.id) === id;
  return (
    <Token
      at={model.at}
      way={way}
      rim={RADIUS}
      halo={isActing ? 'acting' : seated.intent.piece === id ? `picked ${halo}` : halo}
      className={isExhausted(model) ? 'ff-spent' : ''}
      data-model={id}
      data-side={model.side}
      data-grab={grip && ''}
      data-tip={grip && isActing ? undefined : name.join('\n')}
      aria-pressed={halo === 'joined' || halo === 'joinable' ? halo === 'joined' : undefined}
      {...svgButton(name.join(', '), press)}
      {...grip}
    >
      <Face model={model} limit={harm > 0 ? harmLimitOf(seated, model) : 0} />
      {halo === 'joined' && <Tick radius={RADIUS} />}
    </Token>
  );
}

/** In a hot seat both players watch the table, so a real Objective shows only on the slip that its keeper asks for. */
function lookOf({ table }: Seated, { kind, hidden, real }: Marker): keyof typeof MARKS {
  if (real && !(hidden && isHotSeat(table))) return 'stockpile';
  return hidden ? 'hidden' : kind;
}

export const Disc = memo(function Disc({
  kind,
  look = kind,
}: {
  kind: TokenKind;
  look?: keyof typeof MARKS;
}): ReactNode {
  const radius = pixels(TOKEN_RADIUS);
  return (
    <g className={`ff-disc ff-disc-${kind}`}>
      <circle r={radius} />
      <Glyph shape={MARKS[look]} size={radius * 1.45} />
    </g>
  );
});

/** One that a model stands on is shown small, on that model's rim. */
export function MarkerToken({ token, under }: { token: Marker; under: Point | undefined }): ReactNode {
  const seated = useTable();
  if (!token.at) return null;
  const name = pieceName(seated, token.id);
  const scale = under ? SHRUNK : 1;
  const radius = pixels(TOKEN_RADIUS) * scale;
  const { halo, press } = tapOn(seated, token.id);
  return (
    <Token
      at={under ? { x: under.x - ON_RIM, y: under.y + ON_RIM } : token.at}
      // The halo is what takes a press.
      rim={under ? radius - 4 : radius}
      halo={halo}
      className={token.hidden ? 'ff-face-down' : ''}
      data-token={token.id}
      data-tip={name}
      {...svgButton(name, press)}
    >
      <Flat>
        <g transform={`scale(${scale})`}>
          <Disc kind={token.kind} look={lookOf(seated, token)} />
        </g>
      </Flat>
      {token.markers > 0 && <Badge x={radius} y={-radius} mark={token.markers} />}
      {halo === 'joined' && <Tick radius={radius} />}
    </Token>
  );
}
