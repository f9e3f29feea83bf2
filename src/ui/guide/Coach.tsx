import { type ReactNode, type RefObject, useCallback, useEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { Icon, IconButton, UI_ICONS } from '../Icon.tsx';
import { usePreferences, useText } from '../preferences.ts';
import { routes } from '../routes.ts';
import { RuleMark } from '../rules/links.tsx';
import type { Line } from './course.ts';
import { pointCue, pointLesson, READ_ON, reveal, type Target, useHighlight, usePointing } from './pointing.ts';
import { COACH } from './text.ts';
import './coach.css';

export const WHISTLE = gameIcon('whistle');
/** How far above a shape's middle an arrow ends, unless the shape is smaller. */
const ARROW_GAP = 34;
const INPUTS = ['keydown', 'pointerdown'];

export interface Farewell {
  game: string;
  won: boolean;
  leftOut: string;
}

interface Props {
  /** Those that are yet to be read. They come before the cues. */
  lessons: readonly Line[];
  /** Undefined while moves are being shown. */
  cues: readonly Line[] | undefined;
  farewell: Farewell | undefined;
  onRead(topic: string): void;
  onLeave(): void;
}

/** Drawn into the map, so that it pans and zooms with what it points at. */
function Arrow({ target }: { target: SVGElement }): ReactNode {
  const shape = target.firstElementChild;
  // A token carries its arrow along. Elsewhere the arrow must lie over the pieces.
  const holder = target.closest('.bf-token, .layer > g');
  if (!holder || !(shape instanceof SVGGraphicsElement)) return null;
  const { x, y, width, height } = shape.getBBox();
  return createPortal(
    <g transform={`translate(${x + width / 2} ${y + Math.max(0, height / 2 - ARROW_GAP)})`}>
      <path className="coach-arrow" d="M0 0l-24-28h13v-26h22v26h13z" />
    </g>,
    holder,
  );
}

function WaysOn({ game, won }: Farewell): ReactNode {
  const t = useText(COACH);
  return (
    <>
      {!won && (
        <a className="button" href={routes.learn(game)}>
          {t('again')}
        </a>
      )}
      <a className="button coach-go" href={routes.setup(game)}>
        {t('fullGame')}
      </a>
    </>
  );
}

/**
 * Gives "Show me", which hands the focus to the target. With the next line the coach takes it back, unless the player
 * has gone elsewhere, so that Enter alone plays the game.
 */
function useLead(panel: RefObject<HTMLElement | null>, said: unknown, target: Target | undefined): () => void {
  const isLed = useRef(false);
  useEffect(() => {
    const onInput = (event: Event) => {
      if (!(event instanceof KeyboardEvent) || event.key === 'Tab') isLed.current = false;
    };
    for (const input of INPUTS) addEventListener(input, onInput);
    return () => {
      for (const input of INPUTS) removeEventListener(input, onInput);
    };
  }, []);
  useEffect(() => {
    if (isLed.current || document.activeElement?.matches('body, .table-bar'))
      panel.current?.querySelector<HTMLElement>('.coach-go, .coach-show')?.focus({ preventScroll: true });
  }, [said]);
  return () => {
    if (!target) return;
    reveal(target);
    target.focus({ preventScroll: true });
    isLed.current = true;
  };
}

/** Says one thing at a time. It has a row of its own in the bar, so it covers nothing. */
export function Coach({ lessons, cues, farewell, onRead, onLeave }: Props): ReactNode {
  const t = useText(COACH);
  const { language } = usePreferences();
  const panel = useRef<HTMLElement>(null);
  const [lesson] = lessons;
  const point = useCallback(
    () => (lesson ? pointLesson(lesson, lessons.length === 1) : cues && pointCue(cues, language)),
    [lesson, lessons.length, cues, language],
  );
  const { line, target } = usePointing(point) ?? {};
  const ending = line ? undefined : farewell;
  const mustBeRead = lesson && !target?.matches(READ_ON);
  useHighlight(target);

  // Reading on in the game reads on here too.
  useEffect(() => {
    const onClick = ({ target: pressed }: MouseEvent) =>
      lesson && pressed instanceof Element && pressed.closest(READ_ON) && onRead(lesson.topic);
    addEventListener('click', onClick, { capture: true });
    return () => removeEventListener('click', onClick, { capture: true });
  }, [lesson, onRead]);

  const showMe = useLead(panel, line ?? ending?.leftOut, target);

  return (
    <section ref={panel} className="coach" aria-label={t('coach')} data-topic={line?.topic}>
      <Icon shape={WHISTLE} />
      <p className="coach-words">
        <span aria-live="polite" aria-atomic>
          {ending && <strong>{t(ending.won ? 'won' : 'notWon')} </strong>}
          {line?.text ?? ending?.leftOut}
        </span>
        <RuleMark rule={line?.rule} />
        {!line && !ending && <span className="soft">{t('watch')}</span>}
      </p>
      <div className="coach-buttons">
        {ending && <WaysOn {...ending} />}
        {line && (mustBeRead || target) && (
          <button
            type="button"
            className={mustBeRead ? 'button coach-go' : 'button coach-show'}
            onClick={mustBeRead ? () => onRead(lesson.topic) : showMe}
          >
            {t(mustBeRead ? 'gotIt' : 'showMe')}
          </button>
        )}
        <IconButton shape={UI_ICONS.close} name={t('leave')} onClick={onLeave} />
      </div>
      {target instanceof SVGElement && <Arrow target={target} />}
    </section>
  );
}
