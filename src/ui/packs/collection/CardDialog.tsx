import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { same } from '../../../engine/json.ts';
import { explain } from '../../../text/problem.ts';
import { CloseButton } from '../../Dialog.tsx';
import { useText } from '../../preferences.ts';
import { Removal } from '../../Removal.tsx';
import { PacksContext } from '../context.ts';
import type { Wanted } from '../link.ts';
import { Problems } from '../PackList.tsx';
import { type Card, cardAt, type Edit, edited } from './cards.ts';
import { type Draft, valueAt, withValues } from './draft.ts';
import { Name } from './fields.tsx';
import { type Filling, FillingContext } from './form-context.ts';
import { judge, packsOn, type Workbench } from './judge.ts';
import { type CardForm, cardsOf, labelOf, screensOf } from './kind.ts';
import { LiveCard } from './LiveCard.tsx';
import { Origin } from './Origin.tsx';
import { correctionOf, newDraft } from './start.ts';
import { FORM } from './text.ts';
import './collection.css';

/** The card that is to be edited, or else what is known of a new one. */
export interface Task<Content> {
  form: CardForm<Content>;
  card?: Card;
  wanted?: Wanted;
}

interface Props<Content> extends Task<Content> {
  bench: Workbench<Content>;
  /** Stands at the top of the form. */
  children?: ReactNode;
  /** Rejects if the card could not be stored. */
  onSave(edits: Edit[], id: string): Promise<void> | void;
  onClose(): void;
}

export function CardDialog<Content>({
  bench,
  form,
  card,
  wanted,
  children,
  onSave,
  onClose,
}: Props<Content>): ReactNode {
  const { kind, language } = bench;
  const t = useText(FORM);
  const dialog = useRef<HTMLDialogElement>(null);
  const [pending, setPending] = useState<Edit[]>([]);
  const packs = useMemo(() => packsOn(bench, pending), [bench, pending]);
  const content = kind.contentWith(packs);
  const [first] = useState(() =>
    card ? correctionOf(form, card, language) : newDraft(form, content, language, { wanted }),
  );
  const [draft, setDraft] = useState(first);
  const [inner, setInner] = useState<Task<Content> & { use(id: string): Draft }>();
  const [tries, setTries] = useState(0);
  // A card from a file may be at fault in a field that the form does not have.
  const [unmarked, setUnmarked] = useState(false);
  const [failure, setFailure] = useState<string>();
  const [isLeaving, setLeaving] = useState(false);
  const [known, setKnown] = useState(bench.cards);
  const judgement = useMemo(() => judge(bench, form, draft, pending), [bench, form, draft, pending]);
  const { faults, elsewhere } = judgement;

  useEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    if (tries === 0) return;
    const message = dialog.current?.querySelector('.own-error');
    message?.parentElement?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    message?.scrollIntoView({ block: 'center' });
    setUnmarked(!message);
  }, [tries]);

  const filling: Filling = {
    draft,
    // A field that is still empty is no mistake until the player tries to save.
    faults: faults.filter(
      ({ path }) => tries > 0 || ![undefined, []].some((empty) => same(valueAt(draft, path), empty)),
    ),
    change: (values) => setDraft((current) => withValues(current, values)),
    make(key, { name }, use) {
      const other = kind.forms.find((each) => each.key === key);
      if (other) setInner({ form: other, wanted: { add: 'weapon', name }, use });
    },
  };
  const close = () => (same(draft, first) ? onClose() : setLeaving(true));
  async function submit(): Promise<void> {
    if (faults.length + elsewhere.length > 0) return setTries(tries + 1);
    if (judgement.edits.some((edit) => !same(cardAt(known, edit), cardAt(bench.cards, edit)))) {
      setKnown(bench.cards);
      return setFailure(t('overtaken'));
    }
    try {
      await onSave(judgement.edits, judgement.id);
    } catch (error) {
      setFailure(explain(error, language));
    }
  }

  const corrected = cardsOf(form, content).find(({ id }) => id === draft.id);
  const title = corrected
    ? t('editing', { name: labelOf(form, content, corrected, language) })
    : form.words.new[language];
  const { Fields, Preview } = screensOf(kind, form);
  const other = language === 'en' ? 'de' : 'en';
  return (
    <>
      <dialog
        ref={dialog}
        className="dialog own-dialog"
        aria-label={title}
        onCancel={(event) => {
          event.preventDefault();
          if (event.cancelable) close();
        }}
        onClose={onClose}
      >
        <form
          noValidate
          onSubmit={(event) => {
            event.preventDefault();
            void submit();
          }}
        >
          <header className="row">
            <h2 className="grow">{title}</h2>
            <CloseButton onClick={close} />
          </header>
          <LiveCard Preview={Preview} judgement={judgement} />
          <div className="own-scroll own-fields">
            <PacksContext value={packs}>
              <FillingContext value={filling}>
                {children}
                {!card && <Origin {...{ language, form, wanted, content, draft }} onDraft={setDraft} />}
                {!form.nameless && <Name path={`name.${language}`} label={t('name')} />}
                <Fields />
                {!form.nameless && <Name path={`name.${other}`} label={t('otherName')} />}
              </FillingContext>
            </PacksContext>
          </div>
          <footer className="stack tight">
            {tries > 0 && elsewhere.length > 0 && <Problems title={t('elsewhere')} problems={elsewhere} />}
            {unmarked && faults.length > 0 && (
              <Problems title={t('unsaved')} problems={faults.map(({ path, message }) => `${path}: ${message}`)} />
            )}
            {failure && <Problems title={t('unsaved')} problems={[failure]} />}
            <div className="row">
              <p className="grow small bad" role="status">
                {tries > 0 && faults.length > 0 && t('faults', { count: faults.length })}
              </p>
              <button type="button" className="button" onClick={close}>
                {t('cancel')}
              </button>
              <button type="submit" className="button primary">
                {t('save')}
              </button>
            </div>
          </footer>
        </form>
      </dialog>
      {isLeaving && (
        <Removal
          title={t('discardTitle')}
          warning={t('discardWarning')}
          action={t('discard')}
          keep={t('goOn')}
          onRemove={onClose}
          onKeep={() => setLeaving(false)}
        />
      )}
      {inner && (
        <CardDialog
          form={inner.form}
          wanted={inner.wanted}
          bench={{ ...bench, cards: edited(bench.cards, pending) }}
          onClose={() => setInner(undefined)}
          onSave={(edits, id) => {
            setPending([...pending, ...edits]);
            filling.change(inner.use(id));
            setInner(undefined);
          }}
        />
      )}
    </>
  );
}
