import type { Stand } from '../../../battlefield/measure.ts';
import type { Play, World } from './flow.ts';
import type { TokenKind } from './options.ts';
import { forget } from './space/facts.ts';
import type { Token } from './state.ts';

export function addToken({ state }: Play, kind: TokenKind, at: Stand | null): Token {
  const token = { id: state.nextToken++, kind, at: at && { ...at }, real: null, hidden: false, markers: 0 };
  state.tokens.push(token);
  return token;
}

export function hasToken({ state }: World, id: number): boolean {
  return state.tokens.some((token) => token.id === id);
}

export function removeToken(play: Play, id: number): void {
  play.state.tokens = play.state.tokens.filter((token) => token.id !== id);
  forget(play, id);
}
