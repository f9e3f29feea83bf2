import { type MouseEvent, type ReactNode, useRef, useState } from 'react';
import { stripOf } from '../../../../battlefield/field.ts';
import { INCH, type Point } from '../../../../battlefield/measure.ts';
import { pixels, toPixels } from '../../../../ui/battlefield/drawing.ts';
import { locator } from '../../../../ui/battlefield/pointing.ts';
import { Ruler } from '../../../../ui/battlefield/Ruler.tsx';
import { Terrain } from '../../../../ui/battlefield/Terrain.tsx';
import { isFingerSized } from '../../../../ui/deciding.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { Ticker } from '../../../../ui/Log.tsx';
import { PanZoom } from '../../../../ui/PanZoom.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { COLOURS, type Colour } from '../../content/terms.ts';
import { findMarker, modelsOnField } from '../../rules/models.ts';
import { inchesOf } from '../../rules/ranges.ts';
import { bodiesOf, terrainOf } from '../../rules/space/bodies.ts';
import { term } from '../../text/terms.ts';
import { EventLine } from '../EventLine.tsx';
import { ICONS } from '../icons.ts';
import { actorOf, type Seated, useTable } from '../table-context.ts';
import { BOARD } from '../text/board.ts';
import { Overlay } from './Overlay.tsx';
import { planAt, toolOf } from './plans.ts';
import { Slip } from './Slip.tsx';
import './board.css';

const LEGIBLE = { mouse: 0.4, touch: 0.55 };
/** Room round the mat, into which a model can be dragged off it. */
const MARGIN = 24;
const MARKS = COLOURS.map((colour) => ({ length: inchesOf(colour) * INCH, paint: `var(--range-${colour})` }));

/** The fewest colours that reach this far (WW-RNG-1). */
function coloursFor(length: number): Colour[] {
  const colour = COLOURS.find((each) => length <= inchesOf(each) * INCH);
  return colour ? [colour] : ['black', ...coloursFor(length - inchesOf('black') * INCH)];
}

function pointOfInterest(seated: Seated): Point {
  const { state, intent, decision } = seated;
  const piece = intent.piece === null ? undefined : (state.models[intent.piece] ?? findMarker(seated, intent.piece));
  const [first] = decision?.options ?? [];
  const candidate = first && 'model' in first ? state.models[first.model] : undefined;
  const { left, top, right, bottom } = stripOf(terrainOf(seated), state.side === 0 ? 'bottom' : 'top');
  const latest = modelsOnField(seated, state.side)[0]?.at;
  return (
    piece?.at ??
    actorOf(seated)?.at ??
    candidate?.at ??
    (state.round > 0 && latest ? latest : { x: (left + right) / 2, y: (top + bottom) / 2 })
  );
}

export function Board(): ReactNode {
  const seated = useTable();
  const t = useText(BOARD);
  const mat = useRef<SVGRectElement>(null);
  const [measuring, setMeasuring] = useState(false);
  const field = terrainOf(seated);
  const locate = locator(mat, field);
  const interest = pointOfInterest(seated);
  const focus = toPixels(interest);
  const size = { x: pixels(field.width) + 2 * MARGIN, y: pixels(field.height) + 2 * MARGIN };

  const onGround = (event: MouseEvent) => {
    const point = locate(event);
    const tool = toolOf(seated);
    const sure = !('pointerType' in event.nativeEvent) || event.nativeEvent.pointerType === 'mouse';
    const plan = tool?.do === 'deploy' && sure ? planAt(seated, point) : undefined;
    if (plan && !plan.fault) seated.controls?.answer(plan.option);
    else seated.intend({ point: tool ? point : null, ...(tool?.do !== 'deploy' && { piece: null }) });
  };

  return (
    <>
      <PanZoom
        name={t('battlefield')}
        size={size}
        legible={isFingerSized() ? LEGIBLE.touch : LEGIBLE.mouse}
        focus={{ x: focus.x + MARGIN, y: focus.y + MARGIN }}
      >
        <g transform={`translate(${MARGIN} ${MARGIN})`}>
          {/* biome-ignore lint/a11y/noStaticElementInteractions: by keyboard, the arrow keys on a model plan its move. */}
          <g onClick={onGround} data-answer={toolOf(seated)?.do === 'deploy' ? 'deploy' : undefined}>
            <rect className="ww-apron" x={-MARGIN} y={-MARGIN} width={size.x} height={size.y} />
            <rect ref={mat} data-mat="" width={pixels(field.width)} height={pixels(field.height)} />
            <Terrain field={field} />
          </g>
          <Overlay locate={locate} />
          {measuring && (
            <Ruler
              field={field}
              locate={locate}
              bodies={bodiesOf(seated, [...modelsOnField(seated), ...seated.state.markers])}
              marks={MARKS}
              describe={(length) =>
                coloursFor(length)
                  .map((colour) => term(seated.language, `colour.${colour}`))
                  .join(' + ')
              }
            />
          )}
        </g>
      </PanZoom>
      <button
        type="button"
        className={measuring ? 'button primary ww-ruler' : 'button ww-ruler'}
        aria-pressed={measuring}
        onClick={() => setMeasuring(!measuring)}
      >
        <Icon shape={ICONS.ruler} />
        {t(measuring ? 'measuring' : 'ruler')}
      </button>
      <Ticker
        log={seated.table.log}
        line={(event) => <EventLine event={event} />}
        skips={({ type }) => type === 'blow'}
      />
      <Slip corner={(actorOf(seated)?.at ?? interest).x < field.width / 2 ? 'right' : ''} />
    </>
  );
}
