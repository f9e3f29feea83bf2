import { type ReactNode, useState } from 'react';
import type { Language } from '../../../text/phrases.ts';
import { useText } from '../../preferences.ts';
import { Segments } from '../../Segments.tsx';
import type { Wanted } from '../link.ts';
import type { Card } from './cards.ts';
import { type Draft, withValues } from './draft.ts';
import { Labelled, Options } from './fields.tsx';
import { type CardForm, cardsOf, optionsFor } from './kind.ts';
import { correctionOf, newDraft } from './start.ts';
import { FORM } from './text.ts';

interface Props<Content> {
  language: Language;
  form: CardForm<Content>;
  wanted: Wanted | undefined;
  content: Content;
  draft: Draft;
  onDraft(draft: Draft): void;
}

/** Fills a new form from an existing card, either to correct that or to make another like it. */
export function Origin<Content>({ language, form, wanted, content, draft, onDraft }: Props<Content>): ReactNode {
  const t = useText(FORM);
  const [like, setLike] = useState<Card>();
  const cards = cardsOf(form, content);
  const options = optionsFor(form, content, cards, language);
  const corrects = !!like && !form.nameless && draft.id === like.id;
  const begin = (card: Card | undefined) => {
    setLike(card);
    if (card && corrects) return onDraft(correctionOf(form, card, language));
    const typed = corrects
      ? {}
      : form.nameless
        ? { id: draft.id === like?.id ? card?.id : draft.id }
        : { name: draft.name };
    onDraft(withValues(newDraft(form, content, language, { like: card, wanted }), typed));
  };
  const turn = (card: Card, purpose: string) => {
    const { id, name } =
      purpose === 'correct' ? correctionOf(form, card, language) : newDraft(form, content, language, { wanted });
    onDraft(withValues(draft, { id, name }));
  };
  return (
    <>
      <Labelled label={t('startFrom')} className="wide">
        {(control) => (
          <select
            {...control}
            value={like?.id ?? ''}
            onChange={({ target }) => begin(cards.find(({ id }) => id === target.value))}
          >
            <option value="">{t('blank')}</option>
            <Options options={options} />
          </select>
        )}
      </Labelled>
      {like && !form.nameless && (
        <div className="wide stack">
          <Segments
            name={t('purpose')}
            value={corrects ? 'correct' : 'copy'}
            options={(['copy', 'correct'] as const).map((value) => ({ value, label: t(value) }))}
            onChange={(purpose) => turn(like, purpose)}
          />
        </div>
      )}
    </>
  );
}
