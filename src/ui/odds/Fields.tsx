import { type ReactNode, useId } from 'react';
import { range } from '../../engine/lists.ts';
import { type ContentText, localise } from '../../text/phrases.ts';
import { usePreferences, useText } from '../preferences.ts';
import { TEXT } from './text.ts';

interface Field<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="odds-group">
      <legend className="label">{title}</legend>
      {children}
    </fieldset>
  );
}

function Select({
  label,
  value,
  onChange,
  options,
  wide,
}: Field<string> & { options: [string, string][]; wide: boolean }): ReactNode {
  const id = useId();
  return (
    <div className={wide ? 'odds-field wide' : 'odds-field'}>
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

interface Cards extends Field<string> {
  cards: readonly { id: string; name: ContentText }[];
  /** It may be left empty, which gives the value `''`. */
  optional?: boolean;
}

export function CardField({ cards, optional, ...field }: Cards): ReactNode {
  const t = useText(TEXT);
  const { language } = usePreferences();
  const options = cards.map(({ id, name }): [string, string] => [id, localise(name, language)]);
  options.sort(([, a], [, b]) => a.localeCompare(b, language));
  return <Select {...field} wide options={optional ? [['', t('none')], ...options] : options} />;
}

export function CountField({
  label,
  value,
  onChange,
  least = 0,
  most,
}: Field<number> & { least?: number; most: number }): ReactNode {
  const options = range(most - least + 1).map((step): [string, string] => [`${least + step}`, `${least + step}`]);
  return (
    <Select
      label={label}
      value={`${value}`}
      onChange={(text) => onChange(Number(text))}
      options={options}
      wide={false}
    />
  );
}

export function CheckField({ label, value, onChange }: Field<boolean>): ReactNode {
  return (
    <label className="odds-check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}
