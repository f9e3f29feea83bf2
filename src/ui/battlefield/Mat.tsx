import { type ComponentProps, type CSSProperties, type ReactNode, useMemo, useReducer, useRef, useState } from 'react';
import type { Field } from '../../battlefield/field.ts';
import { distance, INCH, type Point, toward } from '../../battlefield/measure.ts';
import { lowest } from '../../engine/lists.ts';
import { isFingerSized } from '../deciding.ts';
import { Icon } from '../Icon.tsx';
import { Layer, PanZoom } from '../PanZoom.tsx';
import { useText } from '../preferences.ts';
import { pixels, toPixels } from './drawing.ts';
import { type Locate, locator } from './pointing.ts';
import { Ruler } from './Ruler.tsx';
import { VoiceContext } from './Spoken.tsx';
import { Spot } from './Spot.tsx';
import { Terrain } from './Terrain.tsx';
import './pieces.css';

const TEXT = {
  battlefield: { en: 'Battlefield', de: 'Schlachtfeld' },
  ruler: { en: 'Ruler', de: 'Lineal' },
  measuring: { en: 'Drag to measure', de: 'Zum Messen ziehen' },
} as const;

const RULER = gameIcon('pencil-ruler');
const LEGIBLE = { mouse: 0.4, touch: 0.55 };
/** Room round the mat, into which a model can be dragged off it. */
const MARGIN = 24;
const LEAN = 4 * INCH;

/** A focus between a model and the nearest of its enemies, so that a small screen shows both. */
export function leaning(from: Point, enemies: readonly { at: Point | null }[]): Point | undefined {
  const [enemy] = lowest(
    enemies.flatMap(({ at }) => at ?? []),
    (at) => distance(from, at),
  );
  return enemy && toward(from, enemy, Math.min(LEAN, distance(from, enemy) / 2));
}

interface Props {
  field: Field;
  /** Brought into view whenever it changes. */
  focus: Point;
  /** The least scale at which it opens, if not the usual one. It opens anew when this changes. */
  legible?: number | undefined;
  /** `sure` is false for a finger, which hides what it is on. */
  onGround(point: Point, sure: boolean): void;
  /** The kind of answer that a tap on the ground gives at once. */
  answers?: string | undefined;
  ruler: Omit<ComponentProps<typeof Ruler>, 'field' | 'locate'>;
  /** Draws all that stands on the terrain, in `Layer`s. */
  children(locate: Locate): ReactNode;
}

/** A battlefield that pans and zooms, with its ruler. */
export function Mat({ field, focus, legible, onGround, answers, ruler, children }: Props): ReactNode {
  const t = useText(TEXT);
  const mat = useRef<SVGRectElement>(null);
  const [measuring, setMeasuring] = useState(false);
  const [region, setRegion] = useState<Element | null>(null);
  const voice = useMemo(() => region && { field, region }, [field, region]);
  const locate = useMemo(() => locator(mat, field), [field]);
  // The map stays where it is under a drag. Every touch takes hold too, so letting go draws only if the focus has moved.
  const held = useRef<Point | null>(null);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const hold = (point: Point | null) => {
    if (held.current && distance(held.current, focus) > 0) redraw();
    held.current = point;
  };
  const { x, y } = toPixels(held.current ?? focus);
  const size = { x: pixels(field.width) + 2 * MARGIN, y: pixels(field.height) + 2 * MARGIN };
  return (
    <>
      <PanZoom
        key={legible}
        name={t('battlefield')}
        size={size}
        legible={legible ?? LEGIBLE[isFingerSized() ? 'touch' : 'mouse']}
        focus={{ x: x + MARGIN, y: y + MARGIN }}
      >
        <div
          style={{ '--margin': `${MARGIN}px` } as CSSProperties}
          onGotPointerCapture={() => hold(focus)}
          onLostPointerCapture={() => hold(null)}
        >
          <Layer>
            {/* biome-ignore lint/a11y/noStaticElementInteractions: by keyboard, the arrow keys on a model plan its move. */}
            <g
              data-answer={answers}
              onClick={(event) =>
                onGround(
                  locate(event),
                  !('pointerType' in event.nativeEvent) || event.nativeEvent.pointerType === 'mouse',
                )
              }
            >
              <rect className="bf-apron" x={-MARGIN} y={-MARGIN} width={size.x} height={size.y} />
              <rect ref={mat} data-mat="" width={pixels(field.width)} height={pixels(field.height)} />
              <Terrain field={field} />
            </g>
          </Layer>
          <VoiceContext value={voice}>{children(locate)}</VoiceContext>
          <Spot onPick={(point) => onGround(point, false)} />
          {measuring && (
            <Layer>
              <Ruler field={field} locate={locate} {...ruler} />
            </Layer>
          )}
        </div>
      </PanZoom>
      <button
        type="button"
        className={measuring ? 'button primary bf-measure' : 'button bf-measure'}
        aria-pressed={measuring}
        onClick={() => setMeasuring(!measuring)}
      >
        <Icon shape={RULER} />
        {t(measuring ? 'measuring' : 'ruler')}
      </button>
      <p ref={setRegion} className="unseen bf-spoken" aria-live="polite" aria-atomic />
    </>
  );
}
