import type { ReactNode } from 'react';
import type { Shapes } from '../engine/game.ts';
import { Action } from './Action.tsx';
import { UI_ICONS } from './Icon.tsx';
import { useText } from './preferences.ts';
import type { TableProps } from './screens.ts';

const TEXT = {
  readOn: { en: 'Continue', de: 'Weiter' },
  skip: { en: 'Skip ahead', de: 'Vorspulen' },
} as const;

/** Goes on from a roll that is being read, or past the moves that are being shown. */
export function PlaybackActions<G extends Shapes>({
  table,
  controls,
}: Pick<TableProps<G>, 'table' | 'controls'>): ReactNode {
  const t = useText(TEXT);
  if (!controls || table.phase === 'current') return null;
  return table.phase === 'reading' ? (
    <Action key="readOn" verb="readOn" primary onClick={controls.readOn}>
      {t('readOn')}
    </Action>
  ) : (
    <Action key="skip" verb="skip" shape={UI_ICONS.skip} onClick={controls.skip}>
      {t('skip')}
    </Action>
  );
}
