import type { Screens } from '../../../ui/screens.ts';
import type { Factions } from '../rules/game.ts';
import { pacing } from './pacing.ts';
import { Setup } from './Setup.tsx';
import { Table } from './Table.tsx';

export const screens: Screens<Factions> = { Setup, Table, pacing };
