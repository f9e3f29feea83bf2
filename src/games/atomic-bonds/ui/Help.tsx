import type { ReactNode } from 'react';
import { Icon } from '../../../ui/Icon.tsx';
import { useText } from '../../../ui/preferences.ts';
import { ICONS } from './icons.ts';
import { HELP } from './text/help.ts';

const TOPICS = ['goal', 'death', 'move', 'explore', 'encounter', 'quest', 'fight', 'dice', 'rest', 'rads'] as const;

export function Help(): ReactNode {
  const t = useText(HELP);
  return (
    <ul className="stack">
      {TOPICS.map((topic) => (
        <li key={topic} className="ab-help">
          <Icon shape={ICONS[topic]} />
          {t(topic)}
        </li>
      ))}
    </ul>
  );
}
