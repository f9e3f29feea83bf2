import { type ReactNode, useState } from 'react';
import { range } from '../../../../engine/lists.ts';
import { useText } from '../../../../ui/preferences.ts';
import { dimmedBy } from '../../../../ui/refused.ts';
import { ANSWERS } from '../../rules/space/fact.ts';
import { pieceName } from '../../text/names.ts';
import { lengthName } from '../../text/solo.ts';
import { useTable } from '../table-context.ts';
import { OneOf, Piece } from './parts.tsx';
import { TEXT } from './text.ts';

interface Props {
  groups: readonly (readonly number[])[];
  /** Where each range ends, in inches. */
  reaches: readonly number[];
  /** What a key shows beside its range and cover. Null if that shot cannot be made. */
  figures(target: number, inches: number, cover: number): ReactNode;
  onShoot(target: number, inches: number, cover: number): void;
}

export function Groups({ groups, row }: { groups: Props['groups']; row(id: number): ReactNode }): ReactNode {
  return (
    <ol className={groups.length > 1 ? 'wt-groups ranked' : 'wt-groups'}>
      {groups.map((group) => (
        <li key={group.join()}>
          <div className="stack tight grow">{group.map(row)}</div>
        </li>
      ))}
    </ol>
  );
}

/** A key for each target, range and cover, so that one tap tells all three. */
export function ShotGrid({ groups, reaches, figures, onShoot }: Props): ReactNode {
  const seated = useTable();
  const t = useText(TEXT);
  const [things, setThings] = useState(1);
  const cell = (target: number, inches: number, cover: number) => {
    const shown = figures(target, inches, cover);
    const refused = shown === null ? ({ refusal: t('notAtRange'), rule: 'WW-SHT-2' } as const) : undefined;
    const shelter = t(cover === 0 ? 'open' : 'cover', { count: cover });
    return (
      <button
        key={`${inches} ${cover}`}
        type="button"
        className={cover > 0 ? 'button covered' : 'button'}
        data-answer={refused ? undefined : 'attack'}
        data-inches={inches}
        data-cover={cover}
        aria-description={`${pieceName(seated, target)}, ${t('within', { length: lengthName(seated, inches) })}`}
        {...dimmedBy(refused)}
        onClick={() => refused || onShoot(target, inches, cover)}
      >
        {/* With a count the words are too long for one line, so all the keys break alike. */}
        <small>
          ≤{inches}″ {things > 1 && <br />}
          {shelter}
        </small>
        {shown}
      </button>
    );
  };
  return (
    <>
      <Groups
        groups={groups}
        row={(target) => (
          <section key={target} className="wt-target" data-piece={target}>
            <Piece id={target} />
            <div className="wt-cells">
              {reaches.flatMap((inches) => [0, things].map((cover) => cell(target, inches, cover)))}
            </div>
          </section>
        )}
      />
      <OneOf
        name={t('things')}
        labels={range(ANSWERS.cover - 1).map((index) => `${index + 1}`)}
        value={things - 1}
        onChange={(index) => setThings(index + 1)}
      />
    </>
  );
}
