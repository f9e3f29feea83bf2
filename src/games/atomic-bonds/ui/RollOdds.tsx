import type { ReactNode } from 'react';
import { chanceThat, distributionOf, meanOf } from '../../../dice/chances.ts';
import { decimal, percent, signed } from '../../../text/figures.ts';
import { Chance } from '../../../ui/Chance.tsx';
import { useText } from '../../../ui/preferences.ts';
import { type Contribution, totalOf } from '../rules/abilities.ts';
import type { Roll } from '../rules/frames.ts';
import { rollChances, successChance } from '../rules/odds.ts';
import { possibleAssistants } from '../rules/roll.ts';
import { fightSheet, handsOf, newHand, rerollSources } from '../rules/roll-figures.ts';
import { nameOf, survivorName } from '../text/names.ts';
import { useTable } from './table-context.ts';
import { ROLLS } from './text/rolls.ts';

function Figures({
  name,
  parts,
  always = false,
}: {
  name: string;
  parts: readonly Contribution[];
  always?: boolean;
}): ReactNode {
  const seated = useTable();
  if (parts.length === 0 && !always) return null;
  return (
    <li>
      <strong>
        {name}: {totalOf(parts)}
      </strong>{' '}
      <span className="soft">
        {parts.map(({ source, amount }) => `${nameOf(seated, source)} ${signed(amount)}`).join(', ')}
      </span>
    </li>
  );
}

/** Every figure of a roll, with its source. */
export function RollFigures({ roll }: { roll: Roll }): ReactNode {
  const seated = useTable();
  const t = useText(ROLLS);
  const sheet = roll.against.type === 'fight' && fightSheet(seated, roll, roll.against);
  return (
    <ul className="small">
      {sheet && (
        <>
          <li>{t('fightRule', { count: sheet.terms.needed, level: sheet.terms.level })}</li>
          <Figures name={t('armor')} parts={sheet.armor} always />
          <Figures name={t('extraHits')} parts={sheet.hits} />
          <Figures name={t('extraPips')} parts={sheet.pips} />
        </>
      )}
      {handsOf(roll).map((hand) => (
        <Figures
          key={hand.seat}
          name={hand === roll.lead ? t('rerolls') : t('rerollsOf', { who: survivorName(seated, hand.seat) })}
          parts={rerollSources(seated, roll, hand)}
          always={hand === roll.lead}
        />
      ))}
    </ul>
  );
}

/** With `help`, also what each survivor who could assist would make of it. */
export function RollOdds({ roll, help = false }: { roll: Roll; help?: boolean }): ReactNode {
  const seated = useTable();
  const t = useText(ROLLS);
  const { language } = seated;
  const chances = rollChances(seated, roll);
  if (roll.against.type === 'test') return <Chance name={t('pass')} chance={successChance(chances)} />;
  // By name, because an assistant reads these odds too.
  const who = survivorName(seated, roll.lead.seat);
  const death = chanceThat(chances, ({ died }) => died);
  const wounds = distributionOf(chances, ({ cost }) => cost).map(
    ([damage, chance]) => `${damage}:\u00a0${percent(chance, language)}`,
  );
  const helpers = help && !roll.assistant ? possibleAssistants(seated, roll.lead.seat) : [];
  return (
    <div className="stack tight">
      <Chance name={t('kill')} chance={successChance(chances)} />
      {helpers.map((seat) => (
        <Chance
          key={seat}
          name={t('killWith', { who: survivorName(seated, seat) })}
          chance={successChance(rollChances(seated, { ...roll, assistant: newHand(seat) }))}
        />
      ))}
      {!death.equals(0) && <Chance name={t('dies', { who })} chance={death} harmful />}
      <p className="small">
        {t('meanDamage', {
          who,
          damage: decimal(
            meanOf(chances, ({ cost }) => cost),
            language,
          ),
        })}{' '}
        {wounds.length > 1 && <span className="soft">({wounds.join(' · ')})</span>}
      </p>
    </div>
  );
}
