import { type Language, localise } from '../../../text/phrases.ts';
import type { Content } from './content.ts';
import type { Crew } from './crew.ts';

export function readyCrew({ crews }: Content, id: string, language: Language): Crew {
  const { name, crew } = crews.get(id);
  return { name: localise(name, language), ...crew };
}
