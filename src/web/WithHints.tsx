import { type ReactNode, use, useMemo, useState } from 'react';
import type { Shapes } from '../engine/game.ts';
import type { Edition } from '../host/edition.ts';
import { AdviserContext, HintedContext, type Reply } from '../ui/adviser.ts';
import { decisionOf } from '../ui/deciding.ts';
import { PacksContext } from '../ui/packs/context.ts';
import { usePreferences } from '../ui/preferences.ts';
import type { TableControls, TableState } from '../ui/screens.ts';
import { advise } from './bots.ts';

interface Props {
  edition: Edition;
  table: TableState<Shapes>;
  controls: TableControls<Shapes>;
  children: ReactNode;
}

/** A hint is worked out on this device from the view that its screen shows, so it knows no more than the player. */
export function WithHints({ edition, table, controls, children }: Props): ReactNode {
  const packs = use(PacksContext);
  const { language } = usePreferences();
  const { view } = table;
  const prompt = decisionOf({ table, controls });
  const game = edition.game.id;
  const ask = useMemo(
    () => prompt && (() => advise({ game, view, prompt, language }, packs)),
    [game, view, prompt, language, packs],
  );
  const [shown, show] = useState<Reply>();
  return (
    <AdviserContext value={edition.advise ? { ask, follow: controls.answer, show } : null}>
      <HintedContext value={shown?.to === ask ? shown?.advice?.option : undefined}>{children}</HintedContext>
    </AdviserContext>
  );
}
