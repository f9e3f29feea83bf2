import type { ReactNode } from 'react';
import { HelpList } from '../../../ui/HelpList.tsx';
import { useText } from '../../../ui/preferences.ts';
import { ICONS } from './icons.ts';
import { HELP } from './text/help.ts';

const TOPICS = ['goal', 'death', 'move', 'explore', 'encounter', 'quest', 'fight', 'dice', 'rest', 'rads'] as const;

export function Help(): ReactNode {
  const t = useText(HELP);
  return <HelpList lines={TOPICS.map((topic) => [ICONS[topic], t(topic)])} />;
}
