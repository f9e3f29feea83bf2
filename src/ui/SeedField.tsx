import type { ReactNode } from 'react';
import { useText } from './preferences.ts';

const TEXT = {
  more: { en: 'More', de: 'Mehr' },
  seed: {
    en: 'Dice seed (the same one gives the same luck)',
    de: 'Startwert der Würfel (derselbe bringt dasselbe Glück)',
  },
} as const;

const SEED_LENGTH = 100;

/** Folded away, since few players want it. */
export function SeedField({ seed, onChange }: { seed: string; onChange(seed: string): void }): ReactNode {
  const t = useText(TEXT);
  return (
    <details>
      <summary className="small soft">{t('more')}</summary>
      <label className="row small">
        {t('seed')}
        <input type="text" value={seed} maxLength={SEED_LENGTH} onChange={({ target }) => onChange(target.value)} />
      </label>
    </details>
  );
}
