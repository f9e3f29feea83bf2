import type { ReactNode } from 'react';
import type { Breach } from '../../text/breaches.ts';
import type { Language, Phrase } from '../../text/phrases.ts';
import type { ListStore, Stored } from './store.ts';

export interface NamedList {
  name: string;
}

/** What a game gives the builder: its lists, its words for them, and how they look. */
export interface ListKind<List extends NamedList> {
  game: string;
  gameName: string;
  words: Readonly<Record<'title' | 'yours' | 'none' | 'gone' | 'new' | 'ready' | 'back' | 'unnamed', Phrase>>;
  store: ListStore<List>;
  blank: List;
  readyMade(language: Language): { id: string; text: string; list: List }[];
  check(list: List): readonly Breach[];
  /** The contents of its file. */
  write(list: List, language: Language): object;
  /** `unknown` says what was left out. Throws a `Problem` if nothing can be used. */
  read(file: File): Promise<{ list: List; unknown: readonly Breach[] }>;
  /** One line of figures. */
  totals(list: List, language: Language): string;
  /** Its models, at a glance. */
  muster(list: List): ReactNode;
}

export interface EditorProps<List extends NamedList> extends Stored<List> {
  kind: ListKind<List>;
}
