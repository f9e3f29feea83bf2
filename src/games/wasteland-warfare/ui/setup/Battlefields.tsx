import { type ReactNode, useState } from 'react';
import { FIELDS, fieldOf } from '../../../../battlefield/fields/list.ts';
import { FieldThumbnail } from '../../../../ui/battlefield/FieldThumbnail.tsx';
import { FieldSeed, OptionCard, randomSeed } from '../../../../ui/lineup/parts.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { SETUP } from './text.ts';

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
      <div className="lineup-fields">
        {[...FIELDS, ...(generated ? [generated] : [])].map((field) => (
          <OptionCard
            key={field === generated ? 'generated' : field.id}
            group="field"
            checked={field.id === chosen}
            onPick={() => onChange(field.id)}
          >
            <span aria-hidden>
              <FieldThumbnail field={field} />
            </span>
            <b>{field === generated ? t('generated') : field.name[language]}</b>
            {field.id === suggested && <span>{t('suggested')}</span>}
          </OptionCard>
        ))}
      </div>
      {chosen === generated?.id && <FieldSeed seed={seed} onChange={reseed} />}
    </fieldset>
  );
}
