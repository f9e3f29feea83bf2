import type { ReactNode } from 'react';
import type { z } from 'zod';
import type { Fields, ListFormat } from '../../lists/format.ts';
import type { Breach } from '../../text/breaches.ts';
import type { Language, Phrase } from '../../text/phrases.ts';
import type { Book } from '../../text/rule-id.ts';
import type { Wanted } from '../packs/link.ts';
import type { ListStore, Stored } from './store.ts';
import type { Trial } from './trial/trial.ts';

export interface NamedList {
  name: string;
}

/** Something in a file that is not in its list. */
export interface Unmatched {
  breach: Breach;
  /** The file's entries that it is about, as they stand there. */
  entries: string[];
  /** If a card of the player's own could fill the gap. */
  wanted?: Wanted | undefined;
}

export interface Reading<List> {
  list: List;
  unmatched: Unmatched[];
}

/** A field of the file to choose a value for. */
export interface Question {
  field: string;
  label: string;
  why: string;
  guess: string;
  options: { value: string; label: string }[];
}

/** What a game gives the builder: its lists, its words for them, and how they look. */
export interface ListKind<List extends NamedList> {
  game: Book;
  gameName: string;
  words: Readonly<Record<'title' | 'yours' | 'howToBegin' | 'gone' | 'new' | 'ready' | 'back' | 'unnamed', Phrase>>;
  store: ListStore<List>;
  blank: List;
  readyMade(language: Language): { id: string; text: string; list: List }[];
  cost(list: List): number;
  check(list: List): readonly Breach[];
  /** The contents of its file. */
  write(list: List, language: Language): object;
  /** The shape of that file, which every other kind of file is turned into. */
  schema: z.ZodType;
  /** How its spreadsheets and rosters are read, and its text for a chat. Loaded when it is needed. */
  formats(): Promise<{ format: ListFormat; forChat(list: List, language: Language): string }>;
  /** What the player must add before a file can be read. */
  question?(data: Fields, language: Language): Question | undefined;
  /** Throws a `Problem` if nothing can be used. */
  read(data: Fields): Reading<List>;
  /** The form for a card of the player's own. */
  OwnCard(props: { wanted: Wanted; onClose(): void }): ReactNode;
  /** One line of figures. */
  totals(list: List, language: Language): string;
  /** Its models, at a glance. */
  muster(list: List): ReactNode;
  /** The button that prints a list, and the one for blank sheets if the game has any. */
  Print(props: { list: List }): ReactNode;
  blankSheets?: ReactNode;
  trial: Trial<List>;
}

export function nameOfList(
  { words }: Pick<ListKind<NamedList>, 'words'>,
  { name }: NamedList,
  language: Language,
): string {
  return name.trim() || words.unnamed[language];
}

export interface EditorProps<List extends NamedList> extends Stored<List> {
  kind: ListKind<List>;
}
