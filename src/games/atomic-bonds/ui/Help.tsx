import type { ReactNode } from 'react';
import { HelpList } from '../../../ui/HelpList.tsx';
import { useText } from '../../../ui/preferences.ts';
import { isBonded, isCompetitive } from '../rules/mode.ts';
import { victoryLines } from '../text/victory.ts';
import { ICONS } from './icons.ts';
import { Legend } from './Legend.tsx';
import { useTable } from './table-context.ts';
import { HELP } from './text/help.ts';

const TOPICS = ['move', 'explore', 'encounter', 'quest', 'fight', 'dice', 'rest', 'rads'] as const;

export function Help(): ReactNode {
  const seated = useTable();
  const t = useText(HELP);
  const mode = seated.state.mode ?? 'coop';
  const lines: [string, string][] = [
    [ICONS.goal, `${t(isCompetitive(seated) ? 'winAlone' : 'winTogether')} ${victoryLines(seated).join(' ')}`],
    ...(isCompetitive(seated) ? [[ICONS.agenda, t('agenda')] as [string, string]] : []),
    [ICONS.death, t(`lose.${mode}`)],
    ...TOPICS.map((topic): [string, string] => [ICONS[topic], t(topic)]),
  ];
  return (
    <>
      <HelpList lines={isBonded(seated) ? [...lines, [ICONS.camp, t('bonds')]] : lines} />
      <Legend />
    </>
  );
}
