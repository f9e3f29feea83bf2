import { type ReactNode, useState } from 'react';
import { useText } from '../../../../ui/preferences.ts';
import { Segments } from '../../../../ui/Segments.tsx';
import { Force } from '../../content/force.ts';
import { PRICE_LISTS } from '../../content/terms.ts';
import { FORCE_WORDS } from '../../text/forces.ts';
import { BUILDER } from './text.ts';

/** The first battle's, and those of WW-FRC-1. */
const LIMITS = ['200', '500', '750', '1000'];

/** A force's name, limit and price list. */
export function Terms({ force, onChange }: { force: Force; onChange(force: Force): void }): ReactNode {
  const t = useText(BUILDER);
  const words = useText(FORCE_WORDS);
  // What is being typed may be no limit yet, such as an empty field.
  const [typing, setTyping] = useState<string | null>(null);
  const setLimit = (text: string) => {
    const limit = Force.shape.limit.safeParse(Number(text)).data;
    if (limit) onChange({ ...force, limit });
  };
  return (
    <div className="ww-terms">
      <label className="stack tight ww-forces-wide">
        <span className="label">{t('name')}</span>
        <input
          type="text"
          value={force.name}
          placeholder={words('unnamed')}
          maxLength={Force.shape.name.maxLength ?? undefined}
          onChange={({ target }) => onChange({ ...force, name: target.value })}
        />
      </label>
      <div className="stack tight">
        <span className="label">{t('limit')}</span>
        <div className="row">
          <Segments
            name={t('limit')}
            value={String(force.limit)}
            options={LIMITS.map((value) => ({ value, label: value }))}
            onChange={setLimit}
          />
          <input
            type="text"
            inputMode="numeric"
            size={5}
            maxLength={5}
            aria-label={t('otherLimit')}
            value={typing ?? force.limit}
            onBlur={() => setTyping(null)}
            onChange={({ target }) => {
              const digits = target.value.replace(/\D/g, '');
              setTyping(digits);
              setLimit(digits);
            }}
          />
        </div>
      </div>
      <div className="stack tight">
        <span className="label">{t('prices')}</span>
        <Segments
          name={t('prices')}
          value={force.prices}
          options={PRICE_LISTS.map((value) => ({ value, label: t(`list.${value}`) }))}
          onChange={(prices) => onChange({ ...force, prices })}
        />
      </div>
      <p className="soft small">{t(`note.${force.prices}`)}</p>
    </div>
  );
}
