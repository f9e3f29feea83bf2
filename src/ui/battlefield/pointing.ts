import { type RefObject, type SVGProps, useEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { Field } from '../../battlefield/field.ts';
import { type Point, pointAt } from '../../battlefield/measure.ts';
import { useSteady } from '../steady.ts';
import { hideTip } from '../Tips.tsx';

/** How far, in screen pixels, a press must travel to be a drag. */
const SLACK = 5;
/** How far off the table a point may lie. */
const APRON = 2000;

export type Locate = (event: { clientX: number; clientY: number }) => Point;

/** Finds the table's point under the pointer. `mat` must cover the field exactly. */
export function locator(mat: RefObject<Element | null>, { width, height }: Field): Locate {
  const along = (share: number, length: number) => Math.max(-APRON, Math.min(length + APRON, share * length));
  return ({ clientX, clientY }) => {
    const box = mat.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    return pointAt(along((clientX - box.left) / box.width, width), along((clientY - box.top) / box.height, height));
  };
}

interface Dragging {
  move(to: Point, from: Point): void;
  /** `sure` is false for a finger, which hides what it is on. With null, the drag was called off. */
  drop(to: Point | null, sure: boolean): void;
}

interface Press {
  pointer: number;
  x: number;
  y: number;
  from: Point;
  moved: boolean;
  listening: AbortController;
  /** The move that waits for the next frame. */
  next?: (() => void) | undefined;
}

function catchUp(press: Press): void {
  const { next } = press;
  press.next = undefined;
  if (next) flushSync(next);
}

/**
 * Makes a part of the drawing draggable. It also needs `data-grab`, so that the table does not pan. A pointer may report
 * several times a frame, and only its last place is followed.
 */
export function useDrag(locate: Locate, { move, drop }: Dragging): SVGProps<SVGGElement> {
  const press = useRef<Press>(undefined);
  const follow = useSteady((event: PointerEvent, from: Point) => move(locate(event), from));
  const onMove = (event: PointerEvent) => {
    const held = press.current;
    if (held?.pointer !== event.pointerId) return;
    // Nothing else needs it, and React's handling of an event costs more than all of this.
    event.stopPropagation();
    const step = () => follow(event, held.from);
    if (held.moved) {
      if (!held.next) requestAnimationFrame(() => catchUp(held));
      held.next = step;
    } else if (Math.hypot(event.clientX - held.x, event.clientY - held.y) > SLACK) {
      held.moved = true;
      hideTip();
      // At once, since taking hold of a piece may change what its next move and its drop do.
      flushSync(step);
    }
  };
  const letGo = useSteady((event: PointerEvent) =>
    drop(event.type === 'pointerup' ? locate(event) : null, event.pointerType === 'mouse'),
  );
  const onRelease = (event: PointerEvent) => {
    const held = press.current;
    if (held?.pointer !== event.pointerId) return;
    held.listening.abort();
    catchUp(held);
    if (held.moved) letGo(event);
  };
  useEffect(() => () => press.current?.listening.abort(), []);
  return {
    onPointerDown(event) {
      const { button, isPrimary, pointerId: pointer, clientX: x, clientY: y } = event;
      if (button !== 0 || !isPrimary) return;
      press.current?.listening.abort();
      press.current = { pointer, x, y, from: locate(event), moved: false, listening: new AbortController() };
      const options = { capture: true, signal: press.current.listening.signal };
      addEventListener('pointermove', onMove, options);
      addEventListener('pointerup', onRelease, options);
      addEventListener('pointercancel', onRelease, options);
      event.currentTarget.setPointerCapture(pointer);
    },
    // The click that ends a drag is no tap.
    onClickCapture: (event) => press.current?.moved && event.stopPropagation(),
  };
}
