import type { ComponentProps, ReactNode } from 'react';
import { useText } from '../../../../ui/preferences.ts';
import { Stage } from '../../../../ui/Stage.tsx';
import { BOOKS } from './text.ts';

/** A stage over the settlement. "The map" would be read as that of the battle. */
export function Notice(stage: ComponentProps<typeof Stage>): ReactNode {
  return <Stage {...stage} peek={useText(BOOKS)('peek')} />;
}
