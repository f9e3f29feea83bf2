import type { ReactNode } from 'react';
import { Field, NameInput, NumberInput } from '../../../../ui/lists/editing.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import { Segments } from '../../../../ui/Segments.tsx';
import { Force } from '../../content/force.ts';
import { PRICE_LISTS } from '../../content/terms.ts';
import { FORCE_WORDS } from '../../text/forces.ts';
import { BUILDER } from './text.ts';

/** The first battle's, and those of WW-FRC-1. */
const LIMITS = ['200', '500', '750', '1000'];

interface Props {
  force: Force;
  onChange(fields: Partial<Force>): void;
}

export function LimitField({ force, onChange }: Props): ReactNode {
  const t = useText(BUILDER);
  const setLimit = (limit: number) => Force.shape.limit.safeParse(limit).success && onChange({ limit });
  return (
    <Field label={t('limit')}>
      <div className="row">
        <Segments
          name={t('limit')}
          value={String(force.limit)}
          options={LIMITS.map((value) => ({ value, label: value }))}
          onChange={(value) => setLimit(Number(value))}
        />
        <NumberInput label={t('otherLimit')} value={force.limit} least={1} onChange={setLimit} />
      </div>
    </Field>
  );
}

/** A force's name, limit and price list. */
export function Terms({ force, onChange }: Props): ReactNode {
  const t = useText(BUILDER);
  const unnamed = useText(FORCE_WORDS)('unnamed');
  return (
    <div className="list-fields">
      <Field label={t('name')} wide>
        <NameInput label={t('name')} value={force.name} placeholder={unnamed} onChange={(name) => onChange({ name })} />
      </Field>
      <LimitField force={force} onChange={onChange} />
      <Field label={t('prices')}>
        <Segments
          name={t('prices')}
          value={force.prices}
          options={PRICE_LISTS.map((value) => ({ value, label: t(`list.${value}`) }))}
          onChange={(prices) => onChange({ prices })}
        />
      </Field>
      <p className="soft small">
        {t(`note.${force.prices}`)}
        <RuleMark rule="WW-FRC-9" />
      </p>
    </div>
  );
}
