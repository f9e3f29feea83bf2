import { type ReactNode, useEffect, useRef, useState } from 'react';
import { explain } from '../../text/problem.ts';
import { Dialog } from '../Dialog.tsx';
import { download } from '../files.tsx';
import { IconButton, UI_ICONS } from '../Icon.tsx';
import { usePreferences, useText } from '../preferences.ts';
import { downloadList, fileStem } from './files.ts';
import { useRereading } from './imported.ts';
import { type EditorProps, type NamedList, nameOfList } from './kind.ts';
import { LIST_WORDS } from './text.ts';

type Props<List extends NamedList> = Omit<EditorProps<List>, 'id'>;

function ChatText({ text }: { text: string }): ReactNode {
  const t = useText(LIST_WORDS);
  const shown = useRef<HTMLPreElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'selected'>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      // Plain HTTP has no clipboard, but the older command still works there.
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
      setOutcome(document.execCommand('copy') ? 'copied' : 'selected');
    }
  }
  return (
    <section className="stack tight" aria-label={t('forChat')}>
      <h3 className="label">{t('forChat')}</h3>
      <pre ref={shown} className="paper list-chat">
        {text}
      </pre>
      <div className="row">
        <button type="button" className="button primary" onClick={copy}>
          {t('copy')}
        </button>
        <span className="small" role="status">
          {outcome && t(outcome)}
        </span>
      </div>
    </section>
  );
}

function Exports<List extends NamedList>({ kind, list, imported }: Props<List>): ReactNode {
  const t = useText(LIST_WORDS);
  const { language } = usePreferences();
  const [made, setMade] = useState<{ chat: string; csv: string }>();
  const [failure, setFailure] = useState<unknown>();
  useEffect(() => {
    Promise.all([kind.formats(), import('../../lists/write-sheet.ts')])
      .then(([{ format, forChat }, { writeSheet }]) =>
        setMade({ chat: forChat(list, language), csv: writeSheet(kind.write(list, language), format, language) }),
      )
      .catch(setFailure);
  }, [kind, list, language]);
  const lacking = useRereading(kind, imported).reading?.unmatched.length ?? 0;
  return (
    <>
      {lacking > 0 && <p className="bad small">{t('exportLacks')}</p>}
      <section className="stack tight">
        <h3 className="label">{t('asFile')}</h3>
        <div className="row">
          <button
            type="button"
            className="button"
            disabled={!made}
            onClick={() => made && download(fileStem(list.name), made.csv, 'csv')}
          >
            {t('csv')}
          </button>
          <button type="button" className="button" onClick={() => downloadList(list.name, kind.write(list, language))}>
            {t('json')}
          </button>
        </div>
      </section>
      {made && <ChatText text={made.chat} />}
      {failure !== undefined && <p role="alert">{explain(failure, language)}</p>}
    </>
  );
}

export function ExportButton<List extends NamedList>(props: Props<List>): ReactNode {
  const t = useText(LIST_WORDS);
  const name = nameOfList(props.kind, props.list, usePreferences().language);
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton shape={UI_ICONS.export} name={t('export')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t('exportTitle', { name })} onClose={() => setOpen(false)}>
          <Exports {...props} />
        </Dialog>
      )}
    </>
  );
}
