import type Fraction from 'fraction.js';
import type { Language } from './phrases.ts';

/** Making a format takes far longer than using it. */
function formatter(options: Intl.NumberFormatOptions): (value: number, language: Language) => string {
  const formats: Partial<Record<Language, Intl.NumberFormat>> = {};
  return (value, language) => {
    formats[language] ??= new Intl.NumberFormat(language, options);
    return formats[language].format(value);
  };
}

export const wholePercent = formatter({ style: 'percent' });
export const tenths = formatter({ maximumFractionDigits: 1 });

/** Never rounded to a certainty that it is not. */
export function percent(chance: Fraction, language: Language): string {
  const value = chance.valueOf();
  const format = (share: number) => wholePercent(share, language);
  if (value > 0 && value < 0.005) return `<${format(0.01)}`;
  return value >= 0.995 && !chance.equals(1) ? `>${format(0.99)}` : format(value);
}

export function decimal(value: Fraction, language: Language): string {
  return tenths(value.valueOf(), language);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** The day and the minute of a time in milliseconds since 1970. */
export function moment(time: number, language: Language): string {
  return new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
}
