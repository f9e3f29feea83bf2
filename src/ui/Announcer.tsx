import { type ReactNode, useCallback, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { useIsPainted } from './after-paint.tsx';
import { Lines } from './Log.tsx';
import { type LogProps, lastLines, newsSince } from './log-lines.ts';
import { useText } from './preferences.ts';

const TEXT = {
  back: { en: 'The game has gone back.', de: 'Die Partie wurde zurückgedreht.' },
  more: { en: 'More has happened, which is in the log.', de: 'Es ist noch mehr geschehen; das steht im Verlauf.' },
} as const;

/** Only a leap through a replay, or bots among themselves, bring more at once. */
const MOST_LINES = 300;

/** A picture, such as a die, is said by its name. */
function spoken(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? '';
  if (node.getAttribute('aria-hidden') === 'true') return '';
  if (node.getAttribute('role') === 'img') return ` ${node.getAttribute('aria-label')}. `;
  return ` ${[...node.childNodes].map(spoken).join('')} `;
}

function say(region: Element, lines: readonly string[]): void {
  for (const line of lines) region.appendChild(document.createElement('p')).append(line.replace(/\s+/g, ' ').trim());
  while (region.childElementCount > Math.max(MOST_LINES, lines.length)) region.firstElementChild?.remove();
}

/** Tells a screen reader each new line of the log, once. The lines are drawn off the page, and read from there. */
export function Announcer<Event>({ log, line }: LogProps<Event>): ReactNode {
  const t = useText(TEXT);
  const region = useRef<Element>(undefined);
  const [draft] = useState(() => document.createElement('div'));
  const [heard, setHeard] = useState(log);
  const isDue = useIsPainted(log) && log !== heard;
  const { news, isCut } = isDue ? newsSince(heard, log) : { news: [], isCut: false };
  const lines = lastLines(news, MOST_LINES + 1);

  // In a closed shadow root the copies reach a screen reader, but no script that looks for a text on the page.
  const open = useCallback((host: HTMLElement | null) => {
    if (!host || region.current) return;
    region.current = host.attachShadow({ mode: 'closed' }).appendChild(document.createElement('div'));
    for (const [name, value] of Object.entries({ role: 'log', 'aria-live': 'polite', 'aria-relevant': 'additions' }))
      region.current.setAttribute(name, value);
  }, []);

  useLayoutEffect(() => {
    if (!isDue || !region.current) return;
    say(region.current, [
      ...(isCut && !news[0]?.undone ? [t('back')] : []),
      ...(lines.length > MOST_LINES ? [t('more')] : []),
      ...[...draft.children].map(spoken),
    ]);
    setHeard(log);
  });

  return (
    <div ref={open} className="unseen">
      {createPortal(<Lines lines={lines.slice(-MOST_LINES)} line={line} />, draft)}
    </div>
  );
}
