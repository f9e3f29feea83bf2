import { type Language, localise } from '../../../text/phrases.ts';
import type { Content } from './content.ts';
import type { Force } from './force.ts';

export function readyForce({ forces }: Content, id: string, language: Language): Force {
  const { name, limit, units } = forces.get(id);
  return { name: localise(name, language), limit, prices: 'wave9', units };
}
