import type { ReactNode } from 'react';
import { HABITS, type Habit } from '../../../engine/game.ts';
import { at, distinct, range } from '../../../engine/lists.ts';
import { HUMAN } from '../../../host/save.ts';
import { useText } from '../../../ui/preferences.ts';
import { Segments } from '../../../ui/Segments.tsx';
import { sourcesOf } from '../rules/abilities.ts';
import { ref } from '../rules/fields.ts';
import { STANDING_QUESTIONS } from '../rules/habits.ts';
import { nameOf, survivorName } from '../text/names.ts';
import { type Seated, useTable } from './table-context.ts';
import { SETUP } from './text/setup.ts';

export function setHabit({ table, controls }: Seated, seat: number, key: string, habit: Habit): void {
  const setting = at(table.seats, seat);
  controls?.setSeat(seat, { ...setting, habits: [...new Map(setting.habits).set(key, habit)] });
}

function Habits({ seat }: { seat: number }): ReactNode {
  const seated = useTable();
  const t = useText(SETUP);
  const chosen = new Map(at(seated.table.seats, seat).habits);
  const inRolls = sourcesOf(seated, seat).flatMap(({ card, abilities: { use } }) =>
    use && use.timing !== 'turn' ? [card] : [],
  );
  const questions = [
    ...(Object.keys(STANDING_QUESTIONS) as (keyof typeof STANDING_QUESTIONS)[]).map((key) => ({
      key,
      name: t(`habit.${key}`),
      ...STANDING_QUESTIONS[key],
    })),
    ...distinct([ref('rules', 'rested'), ...inRolls]).map((key) => ({
      key,
      name: t('habit.use', { card: nameOf(seated, key) }),
      default: 'ask' as const,
      habits: HABITS,
    })),
  ];
  return questions.map(({ key, name, habits, default: usual }) => (
    <div key={key} className="setting small">
      {name}
      <Segments<Habit>
        name={name}
        value={chosen.get(key) ?? usual}
        options={habits.map((value) => ({ value, label: t(value) }))}
        onChange={(habit) => setHabit(seated, seat, key, habit)}
      />
    </div>
  ));
}

/** Who plays each seat, and each player's standing answers. */
export function SeatSettings(): ReactNode {
  const seated = useTable();
  const t = useText(SETUP);
  const { table, controls } = seated;
  if (!controls) return null;
  const players = ([HUMAN, 'normal', 'random'] as const).map((value) => ({ value, label: t(value) }));
  return range(table.seats.length).map((seat) => {
    const setting = at(table.seats, seat);
    const name = survivorName(seated, seat);
    return (
      <section key={seat} className="stack tight ab-seat-settings">
        <div className="setting">
          <h3>{name}</h3>
          <Segments<string>
            name={name}
            value={setting.player}
            options={players}
            onChange={(player) => controls.setSeat(seat, { ...setting, player })}
          />
        </div>
        {setting.player === HUMAN && <Habits seat={seat} />}
      </section>
    );
  });
}
