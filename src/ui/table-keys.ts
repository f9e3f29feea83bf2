import { type KeyboardEvent, type RefObject, useEffect, useRef } from 'react';
import { reveal, type Target } from './guide/pointing.ts';

/** Where the open question is put. None of these answers it, so a key that is pressed twice decides nothing unread. */
const DECISION = ['dialog[open]', '.stage-body', '.stage-return', '.table-bar'];
/** What the arrow keys move, or else a place that answers the question, or else the map itself. */
const IN_HAND = [
  '[data-steer]',
  '[data-grab]:not([data-model])[tabindex]',
  '[data-grab]:has(.acting)',
  '[data-grab][tabindex]',
  '.layers [data-answer][tabindex="0"]',
  '[role="application"]',
];

function focusFirst(table: Element, selectors: readonly string[]): Target | undefined {
  for (const selector of selectors) {
    const target = table.querySelector<Target>(selector);
    target?.focus({ preventScroll: true });
    if (target && target === document.activeElement) return target;
  }
  return undefined;
}

/** A control that goes away, as most do once they are pressed, hands the focus to the decision. */
function keepFocus(table: HTMLElement): () => void {
  let last: Element | undefined;
  let frame = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  // A page that was only loaded starts at its top.
  const isLost = () =>
    last ? !last.isConnected || last.matches(':disabled') : navigator.userActivation?.hasBeenActive;
  const rescue = () => {
    frame = 0;
    if (isLost() && document.activeElement?.matches('body, :disabled')) focusFirst(table, DECISION);
  };
  // After the paint, since taking the focus lays the page out.
  const check = () => {
    if (frame || !isLost()) return;
    frame = requestAnimationFrame(() => {
      timer = setTimeout(rescue);
    });
  };
  const follow = ({ target }: Event) => {
    if (target instanceof Element) last = target;
  };
  const changes = new MutationObserver(check);
  changes.observe(document.body, { childList: true, subtree: true, attributeFilter: ['disabled'] });
  document.addEventListener('focusin', follow);
  check();
  return () => {
    changes.disconnect();
    document.removeEventListener('focusin', follow);
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}

interface Keys {
  ref: RefObject<HTMLDivElement | null>;
  onKeyDownCapture(event: KeyboardEvent): void;
  onKeyUp(event: KeyboardEvent): void;
}

/** For a table's element. Escape leads to the decision, and an arrow key from there to the map. */
export function useTableKeys(): Keys {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => (ref.current ? keepFocus(ref.current) : undefined), []);
  return {
    ref,
    onKeyDownCapture(event) {
      const { key, target, currentTarget: table } = event;
      if (!(target instanceof Element) || target.closest('dialog') || event.altKey || event.metaKey) return;
      if (key === 'Escape') focusFirst(table, DECISION);
      if (!key.startsWith('Arrow') || !target.matches('.table-bar, .table-bar button, .stage-return')) return;
      event.preventDefault();
      const piece = focusFirst(table, IN_HAND);
      if (piece instanceof SVGElement) reveal(piece);
    },
    // The browser cannot scroll a map to the piece that it has focused.
    onKeyUp: ({ key, target }) => key === 'Tab' && target instanceof SVGElement && reveal(target),
  };
}
