import type { Screens } from '../../../ui/screens.ts';
import type { WastelandWarfare } from '../rules/game.ts';
import { pacing } from './pacing.ts';
import { Setup } from './Setup.tsx';
import { Table } from './Table.tsx';

export const screens: Screens<WastelandWarfare> = { Setup, Table, pacing };
