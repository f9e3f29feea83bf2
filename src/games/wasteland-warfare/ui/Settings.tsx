import type { ReactNode } from 'react';
import { at } from '../../../engine/lists.ts';
import { useText } from '../../../ui/preferences.ts';
import { SeatSettings } from '../../../ui/SeatSettings.tsx';
import { STANDING_QUESTIONS, type StandingQuestion } from '../rules/habits.ts';
import { SIDES } from '../rules/scoring.ts';
import { sideName } from '../text/names.ts';
import { useTable } from './table-context.ts';
import { PANELS } from './text/panels.ts';

const HABITS = Object.keys(STANDING_QUESTIONS) as StandingQuestion[];

/** Who plays each side, and each person's standing answers. */
export function Settings(): ReactNode {
  const seated = useTable();
  const t = useText(PANELS);
  const questions = HABITS.map((key) => ({ key, name: t(`habit.${key}`), ...STANDING_QUESTIONS[key] }));
  return SIDES.map((seat) => (
    <SeatSettings
      key={seat}
      {...seated}
      seat={seat}
      name={sideName(seated, seat)}
      bots={at(seated.state.armies, seat).solo ? ['ai-cards'] : ['normal', 'strong', 'random']}
      questions={questions}
    />
  ));
}
