import type { ReactNode } from 'react';
import { distinct, sum } from '../../../../engine/lists.ts';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { Preview } from '../../../../ui/print/Preview.tsx';
import type { Force } from '../../content/force.ts';
import { ref } from '../../rules/fields.ts';
import { forceCost } from '../../rules/forces/check.ts';
import { FORCE_WORDS, kitNames } from '../../text/forces.ts';
import { nameOf } from '../../text/names.ts';
import { useContent } from '../collection/content.ts';
import { Preview as UnitCard } from '../forces/Preview.tsx';
import { Totals } from '../forces/Summary.tsx';
import './papers.css';

const TEXT = {
  cards: { en: 'Cards', de: 'Karten' },
  list: { en: 'Force list', de: 'Aufstellung' },
  unit: { en: 'Unit', de: 'Einheit' },
  kit: { en: 'Carries', de: 'Ausrüstung' },
} as const;

/** Units that are alike share a card. */
function merged(force: Force): Force {
  const kindOf = (squad: Force['units'][number]) => JSON.stringify({ ...squad, count: 0 });
  const countOf = (kind: string) => sum(force.units.flatMap((squad) => (kindOf(squad) === kind ? [squad.count] : [])));
  return {
    ...force,
    units: distinct(force.units, kindOf).map((squad) => ({ ...squad, count: countOf(kindOf(squad)) })),
  };
}

/** One card for each unit, as the battle shows it, and the list to hand to an opponent. */
export function Papers({ force, onClose }: { force: Force; onClose(): void }): ReactNode {
  const t = useText(TEXT);
  const words = useText(FORCE_WORDS);
  const reader = { content: useContent(), language: usePreferences().language };
  const name = force.name.trim() || words('unnamed');
  const heading = (
    <header className="ww-print-heading">
      <h2>{name}</h2>
      <p className="soft">
        <Totals force={force} />
      </p>
    </header>
  );
  const carded = merged(force);
  const cards = (
    <>
      {heading}
      <ul className="print-cards ww-print-cards">
        {[...carded.units.entries()].map(([index, { count }]) => (
          <li key={index} className="print-card">
            <UnitCard force={carded} index={index} />
            <footer>
              <b>{words('modelCount', { count })}</b> · {name}
            </footer>
          </li>
        ))}
      </ul>
    </>
  );
  const list = (
    <div className="ww-print-list">
      {heading}
      <table>
        <thead>
          <tr className="label">
            <th>{t('unit')}</th>
            <th>{t('kit')}</th>
            <th>{words('caps')}</th>
          </tr>
        </thead>
        <tbody>
          {[...force.units.entries()].map(([index, squad]) => (
            <tr key={index}>
              <th>{`${squad.count} × ${nameOf(reader, ref('units', squad.unit))}`}</th>
              <td>{kitNames(reader, squad).join(', ')}</td>
              <td>{forceCost(reader.content, { ...force, units: [squad] })}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
  const parts = [
    { id: 'cards', name: t('cards'), pages: cards },
    { id: 'list', name: t('list'), pages: list, optional: true },
  ];
  return <Preview parts={force.units.length > 0 ? parts : []} onClose={onClose} />;
}
