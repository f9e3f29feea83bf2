import { type FormEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { LONGEST_NAME } from '../../host/online/protocol.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { prefer, preferences, useText } from '../../ui/preferences.ts';
import { Notice } from '../Failure.tsx';
import { Remedy } from './LinkFailure.tsx';
import { TEXT } from './text.ts';
import './online.css';

interface Props {
  title: string;
  note: string;
  action: string;
  /** A rejection is shown, and the name can be given again. */
  onName(name: string): Promise<void>;
  onClose(): void;
}

export function NameDialog({ title, note, action, onName, onClose }: Props): ReactNode {
  const t = useText(TEXT);
  const field = useRef<HTMLInputElement>(null);
  const [name, setName] = useState(preferences().name);
  const [attempt, setAttempt] = useState<'busy' | { error: unknown }>();
  useEffect(() => field.current?.select(), []);

  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (attempt === 'busy') return;
    setAttempt('busy');
    prefer({ name: name.trim() });
    onName(name.trim()).then(onClose, (error) => setAttempt({ error }));
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <p className="soft">{note}</p>
        <label className="stack name-field">
          <span className="label">{t('yourName')}</span>
          <input
            ref={field}
            type="text"
            required
            pattern=".*\S.*"
            maxLength={LONGEST_NAME}
            autoComplete="nickname"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        {typeof attempt === 'object' && (
          <Notice error={attempt.error}>
            <Remedy error={attempt.error} />
          </Notice>
        )}
        <button type="submit" className="button primary large" aria-disabled={attempt === 'busy'}>
          {action}
        </button>
      </form>
    </Dialog>
  );
}
