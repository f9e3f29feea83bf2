import { type ReactNode, useId } from 'react';
import { range } from '../../engine/lists.ts';
import { type ContentText, type Language, localise } from '../../text/phrases.ts';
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

function optionsOf(cards: Cards['cards'], language: Language): [string, string][] {
  const options = cards.map(({ id, name }): [string, string] => [id, localise(name, language)]);
  return options.sort(([, a], [, b]) => a.localeCompare(b, language));
}

export function CardField({ cards, optional, ...field }: Cards): ReactNode {
  const t = useText(TEXT);
  const { language } = usePreferences();
  const options = optionsOf(cards, language);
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

interface Several extends Field<string[]> {
  cards: Cards['cards'];
  most?: number;
}

/** Any number of cards: a list to add one from, and a button to drop each. */
export function CardsField({ label, value, onChange, cards, most = cards.length }: Several): ReactNode {
  const t = useText(TEXT);
  const { language } = usePreferences();
  const options = optionsOf(cards, language);
  const left = value.length < most ? options.filter(([id]) => !value.includes(id)) : [];
  return (
    <>
      <Select
        label={label}
        value=""
        onChange={(id) => onChange([...value, id])}
        options={[['', t('add')], ...left]}
        wide
      />
      {options
        .filter(([id]) => value.includes(id))
        .map(([id, name]) => (
          <button
            key={id}
            type="button"
            className="button"
            aria-label={t('drop', { name })}
            onClick={() => onChange(value.filter((each) => each !== id))}
          >
            {name} ×
          </button>
        ))}
    </>
  );
}
