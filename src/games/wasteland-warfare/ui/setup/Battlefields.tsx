import { type ReactNode, useState } from 'react';
import { FIELDS, fieldOf } from '../../../../battlefield/fields/list.ts';
import { FieldThumbnail } from '../../../../ui/battlefield/FieldThumbnail.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { SETUP } from './text.ts';

const SEED_LENGTH = 40;

const randomSeed = (): string => String(Math.floor(Math.random() * 100_000));
const generatedId = (seed: string): string => `seed-${seed.trim() || 0}`;

interface Props {
  chosen: string;
  suggested: string;
  onChange(field: string): void;
}

export function Battlefields({ chosen, suggested, onChange }: Props): ReactNode {
  const t = useText(SETUP);
  const { language } = usePreferences();
  const [seed, setSeed] = useState(randomSeed);
  const generated = fieldOf(generatedId(seed));
  const reseed = (text: string) => {
    setSeed(text);
    onChange(generatedId(text));
  };
  return (
    <fieldset>
      <legend className="label">{t('field')}</legend>
      <div className="ww-setup-fields">
        {[...FIELDS, ...(generated ? [generated] : [])].map((field) => (
          <label key={field === generated ? 'generated' : field.id} className="ww-setup-option">
            <input type="radio" name="field" checked={field.id === chosen} onChange={() => onChange(field.id)} />
            <span aria-hidden>
              <FieldThumbnail field={field} />
            </span>
            <b>{field === generated ? t('generated') : field.name[language]}</b>
            {field.id === suggested && <span>{t('suggested')}</span>}
          </label>
        ))}
      </div>
      {chosen === generated?.id && (
        <div className="row ww-setup-seed">
          <label className="row small">
            {t('fieldSeed')}
            <input type="text" value={seed} maxLength={SEED_LENGTH} onChange={({ target }) => reseed(target.value)} />
          </label>
          <button type="button" className="button" onClick={() => reseed(randomSeed())}>
            {t('another')}
          </button>
        </div>
      )}
    </fieldset>
  );
}
