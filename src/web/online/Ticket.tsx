import { type ReactNode, useState } from 'react';
import { Dialog } from '../../ui/Dialog.tsx';
import { useText } from '../../ui/preferences.ts';
import { routes, useQuery } from '../../ui/routes.ts';
import { Button } from '../Button.tsx';
import { Notice } from '../Failure.tsx';
import { usePresence } from './presence.ts';
import { TEXT } from './text.ts';

/** A link that moves a seat here does so only on a tap, since chat apps and scanners open links to preview them. */
export function Ticket({ onAdopt }: { onAdopt(ticket: string): Promise<void> }): ReactNode {
  const t = useText(TEXT);
  const { id } = usePresence();
  const ticket = useQuery().get('ticket');
  const [failure, setFailure] = useState<{ ticket: string; error: unknown }>();
  if (ticket === null) return null;
  const close = () => location.replace(routes.table(id));
  return (
    <Dialog title={t('adoptTitle')} onClose={close}>
      <p>{t('adoptNote')}</p>
      {failure?.ticket === ticket && <Notice error={failure.error} />}
      <div className="row">
        <Button look="primary" onClick={() => onAdopt(ticket).then(close, (error) => setFailure({ ticket, error }))}>
          {t('adopt')}
        </Button>
        <Button onClick={close}>{t('onlyWatch')}</Button>
      </div>
    </Dialog>
  );
}
