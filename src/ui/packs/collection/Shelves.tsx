import { type ReactNode, useMemo, useState } from 'react';
import { at } from '../../../engine/lists.ts';
import { listOf } from '../../../text/phrases.ts';
import { Dialog } from '../../Dialog.tsx';
import { Empty } from '../../Empty.tsx';
import { IconButton, UI_ICONS } from '../../Icon.tsx';
import { useText } from '../../preferences.ts';
import type { Task } from './CardDialog.tsx';
import { type Card, cardAt, type Edit } from './cards.ts';
import { Options } from './fields.tsx';
import { judgeDeletion, packsOn, placeOf, type Workbench } from './judge.ts';
import { type CardForm, cardsOf, labelOf, optionsFor } from './kind.ts';
import { PAGE } from './text.ts';

interface Props<Content> {
  bench: Workbench<Content>;
  onOpen(task: Task<Content>): void;
  onEdit(edits: readonly Edit[]): void;
}

interface Doomed<Content> {
  form: CardForm<Content>;
  id: string;
  name: string;
}

function Deletion<Content>({
  bench,
  form,
  id,
  name,
  onEdit,
  onClose,
}: Omit<Props<Content>, 'onOpen'> & Doomed<Content> & { onClose(): void }): ReactNode {
  const t = useText(PAGE);
  const { edits, neededBy, restores } = judgeDeletion(bench, form, id);
  const remove = () => {
    onEdit(edits);
    onClose();
  };
  return (
    <Dialog title={t(restores ? 'restoreTitle' : 'deleteTitle', { name })} onClose={onClose}>
      <p>
        {neededBy.length > 0
          ? t('needed', { names: listOf(neededBy, bench.language) })
          : t(restores ? 'restoreNote' : 'deleteNote')}
      </p>
      {neededBy.length === 0 && edits.length > 1 && <p>{t('dependants')}</p>}
      <div className="row">
        <button type="button" className="button primary" onClick={onClose}>
          {t('keep')}
        </button>
        {neededBy.length === 0 && (
          <button type="button" className="button bad" onClick={remove}>
            {t(restores ? 'restore' : 'delete')}
          </button>
        )}
      </div>
    </Dialog>
  );
}

/** Opens one of the cards that the collection has not touched yet. */
function Corrector<Content>({
  bench: { cards, language },
  form,
  content,
  onOpen,
}: Omit<Props<Content>, 'onEdit'> & { form: CardForm<Content>; content: Content }): ReactNode {
  const t = useText(PAGE);
  const untouched = cardsOf(form, content).filter(({ id }) => !cardAt(cards, { shelf: form.shelf, id }));
  return (
    <select
      className="own-corrector"
      aria-label={t('correctOne')}
      value=""
      onChange={({ target }) => {
        const card = untouched.find(({ id }) => id === target.value);
        if (card) onOpen({ form, card });
      }}
    >
      <option value="">{t('correctOne')} …</option>
      <Options options={optionsFor(form, content, untouched, language)} />
    </select>
  );
}

/** The collection's cards, kind by kind. */
export function Shelves<Content>({ bench, onOpen, onEdit }: Props<Content>): ReactNode {
  const t = useText(PAGE);
  const { kind, cards, language } = bench;
  const [doomed, setDoomed] = useState<Doomed<Content>>();
  const { content, findings } = useMemo(() => {
    const packs = packsOn(bench);
    return { content: bench.kind.contentWith(packs), findings: bench.rules.check(packs, bench.language) };
  }, [bench]);
  const original = kind.contentWith(bench.others);
  const spoiled = findings.length > 0 ? [] : kind.spoiled(content, language);

  function row(form: CardForm<Content>, card: Card): ReactNode {
    const { id } = card;
    const name = labelOf(form, content, card, language);
    const written = cardAt(cards, { shelf: form.shelf, id });
    const fault = findings.find((finding) => placeOf(cards, finding)?.card === written)?.message;
    const { text, todo } = fault ? { text: '', todo: fault } : form.gist(content, id, language);
    return (
      <li key={id} className="paper own-listing" aria-label={name}>
        <div className="grow">
          <h3>
            {name}{' '}
            {form.shelved(original).some((each) => each.id === id) && <span className="chip">{t('corrected')}</span>}
          </h3>
          <p className="soft small">{text}</p>
          {todo && <p className="bad small">{todo}</p>}
        </div>
        <button type="button" className="button" onClick={() => onOpen({ form, card })}>
          {t('edit')}
        </button>
        <IconButton shape={UI_ICONS.remove} name={t('delete')} onClick={() => setDoomed({ form, id, name })} />
      </li>
    );
  }

  return (
    <>
      {findings.length > 0 && (
        <p className="notice" role="alert">
          {t('faulty')}
        </p>
      )}
      {spoiled.length > 0 && <p className="bad small">{t('spoiled', { names: listOf(spoiled, language) })}</p>}
      {Object.keys(cards).length === 0 && (
        <Empty shape={gameIcon('card-draw')} title={t('empty')} text={t('howToBegin')}>
          <button type="button" className="button primary" onClick={() => onOpen({ form: at(kind.forms, 0) })}>
            {t('firstCard')}
          </button>
        </Empty>
      )}
      {kind.forms.map((form) => (
        <section key={form.key} className="stack" aria-label={form.words.plural[language]}>
          <div className="row own-heading">
            <h2 className="grow">{form.words.plural[language]}</h2>
            <button type="button" className="button primary" onClick={() => onOpen({ form })}>
              {form.words.new[language]}
            </button>
          </div>
          <ul className="own-listings">
            {cardsOf(form, content)
              .filter(({ id }) => cardAt(cards, { shelf: form.shelf, id }))
              .map((card) => row(form, card))}
          </ul>
          <Corrector {...{ bench, form, content, onOpen }} />
        </section>
      ))}
      {doomed && <Deletion {...doomed} bench={bench} onEdit={onEdit} onClose={() => setDoomed(undefined)} />}
    </>
  );
}
