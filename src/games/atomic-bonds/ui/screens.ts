import { packed } from '../../../ui/packs/packed.tsx';
import type { Screens } from '../../../ui/screens.ts';
import type { AtomicBonds } from '../rules/game.ts';
import { pacing } from './pacing.ts';
import { PACK_KIND } from './packs/kind.ts';
import { Setup } from './Setup.tsx';
import { Table } from './Table.tsx';

export const screens: Screens<AtomicBonds> = {
  Setup: packed(PACK_KIND, Setup),
  Table,
  pacing,
  course: async () => (await import('./guide/course.ts')).course,
};
