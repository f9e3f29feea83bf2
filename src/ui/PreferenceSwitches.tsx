import type { ReactNode } from 'react';
import { PACES, type Pace, prefer, usePreferences, useText } from './preferences.ts';
import { Segments } from './Segments.tsx';

const TEXT = {
  language: { en: 'Language', de: 'Sprache' },
  pace: { en: 'Pace of enemies and bots', de: 'Tempo von Gegnern und Bots' },
  slow: { en: 'Slow', de: 'Langsam' },
  normal: { en: 'Normal', de: 'Normal' },
  fast: { en: 'Fast', de: 'Schnell' },
  instant: { en: 'Instant', de: 'Sofort' },
} as const;

/** Each language is named in itself, so that its reader can find it. */
const LANGUAGE_NAMES = [
  { value: 'en', label: 'English' },
  { value: 'de', label: 'Deutsch' },
] as const;

export function LanguageSwitch(): ReactNode {
  const t = useText(TEXT);
  const { language } = usePreferences();
  return (
    <Segments
      name={t('language')}
      value={language}
      options={LANGUAGE_NAMES}
      onChange={(value) => prefer({ language: value })}
    />
  );
}

export function PreferenceSwitches(): ReactNode {
  const t = useText(TEXT);
  const { pace } = usePreferences();
  const paces = (Object.keys(PACES) as Pace[]).map((value) => ({ value, label: t(value) }));
  return (
    <>
      <h3 className="label">{t('language')}</h3>
      <LanguageSwitch />
      <h3 className="label">{t('pace')}</h3>
      <Segments name={t('pace')} value={pace} options={paces} onChange={(value) => prefer({ pace: value })} />
    </>
  );
}
