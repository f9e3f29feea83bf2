import { createContext, type ReactNode, use } from 'react';
import { createPortal } from 'react-dom';
import type { Field } from '../../battlefield/field.ts';
import { usePreferences } from '../preferences.ts';
import { describePlace, type Whereabouts } from './describe.ts';

/** A mat's field and its live region, which must be on the page before it has anything to say. */
export const VoiceContext = createContext<{ field: Field; region: Element } | null>(null);

/** Tells a screen reader where something on the mat would be. */
export function Spoken(whereabouts: Whereabouts): ReactNode {
  const voice = use(VoiceContext);
  const { language } = usePreferences();
  return voice && createPortal(describePlace(voice.field, whereabouts, language), voice.region);
}
