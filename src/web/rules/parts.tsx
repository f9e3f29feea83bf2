import type { ReactNode } from 'react';
import { localise } from '../../text/phrases.ts';
import { type Reference, type Rule, SOURCES, type Source } from '../../text/reference.ts';
import { usePreferences, useText } from '../../ui/preferences.ts';
import { routes } from '../../ui/routes.ts';
import { Button } from '../Button.tsx';
import { RULES } from './text.ts';
import './rules.css';

function Badge({ source }: { source: Source }): ReactNode {
  return <span className={`rule-source ${source}`}>{useText(RULES)(`source.${source}`)}</span>;
}

export function Legend({ sources }: Pick<Reference, 'sources'>): ReactNode {
  const t = useText(RULES);
  const { language } = usePreferences();
  return (
    <details className="rule-legend small">
      <summary>{t('legend')}</summary>
      <div className="stack">
        {SOURCES.map((source) => (
          <p key={source}>
            <Badge source={source} /> {sources[source][language]}
          </p>
        ))}
        <p className="soft">{t('ownWords')}</p>
      </div>
    </details>
  );
}

interface EntryProps {
  rule: Rule;
  /** On a page its id is a link to it. In a dialog that would leave the game. */
  linked?: boolean;
  current?: boolean;
  Heading?: 'h3' | 'h4';
}

export function Entry({ rule, linked, current, Heading = 'h3' }: EntryProps): ReactNode {
  const { language } = usePreferences();
  const { id, title, passages, terms } = rule;
  const passage = ({ source, text }: Rule['passages'][number]) => (
    <div key={source} className={`rule-passage ${source}`}>
      <Badge source={source} />
      {text[language].split('\n').map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
  return (
    <article className="rule" id={linked ? id : undefined} aria-label={id} aria-current={current} tabIndex={-1}>
      <header>
        <Heading>{title[language]}</Heading>
        {linked ? <a href={routes.rule(id)}>{id}</a> : <span>{id}</span>}
      </header>
      {passages.slice(0, 1).map(passage)}
      {terms.length > 0 && (
        <dl>
          {terms.map(({ name, text }) => (
            <div key={name.en}>
              <dt>{localise(name, language)}</dt> <dd>{localise(text, language)}</dd>
            </div>
          ))}
        </dl>
      )}
      {passages.slice(1).map(passage)}
    </article>
  );
}

interface SearchProps {
  query: string;
  onChange(query: string): void;
  found: number;
}

export function Search({ query, onChange, found }: SearchProps): ReactNode {
  const t = useText(RULES);
  return (
    <search className="rule-search">
      <input
        type="search"
        aria-label={t('search')}
        placeholder={t('searchHint')}
        maxLength={100}
        value={query}
        onChange={({ target }) => onChange(target.value)}
      />
      <p className="small soft" role="status">
        {query.trim() && (found > 0 ? t('found', { count: found }) : t('nothing'))}
      </p>
      {query.trim() && found === 0 && <Button onClick={() => onChange('')}>{t('startOver')}</Button>}
    </search>
  );
}
