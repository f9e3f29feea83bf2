import { type ReactNode, useState } from 'react';
import { Dialog } from '../../Dialog.tsx';
import { usePreferences, useText } from '../../preferences.ts';
import { type EditorProps, type NamedList, nameOfList } from '../kind.ts';
import { TrialForm } from './TrialForm.tsx';
import { TRIAL } from './text.ts';

export function TrialButton<List extends NamedList>(props: EditorProps<List>): ReactNode {
  const t = useText(TRIAL);
  const name = nameOfList(props.kind, props.list, usePreferences().language);
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        {t('test')}
      </button>
      {open && (
        <Dialog title={t('title', { name })} onClose={() => setOpen(false)}>
          <TrialForm {...props} />
        </Dialog>
      )}
    </>
  );
}
