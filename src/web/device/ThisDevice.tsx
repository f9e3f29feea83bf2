import { lazy, type ReactNode, useState } from 'react';
import { Icon, UI_ICONS } from '../../ui/Icon.tsx';
import { useText } from '../../ui/preferences.ts';
import { Extra } from '../Extra.tsx';
import { Notice } from '../Failure.tsx';
import { keepStorage } from './keeping.ts';
import { useStatus } from './status.ts';
import { DEVICE } from './text.ts';
import { storeApp, updateApp } from './versions.ts';
import './device.css';

const BackupDialog = lazy(async () => ({ default: (await import('./backup/BackupDialog.tsx')).BackupDialog }));

type Word = keyof typeof DEVICE;

function Fact({ good, says, offer }: { good?: boolean; says: Word; offer?: [Word, () => unknown] | false }): ReactNode {
  const t = useText(DEVICE);
  return (
    <li className={good ? 'device-fact' : 'device-fact open'}>
      <span className="good">{good && <Icon shape={UI_ICONS.check} />}</span>
      <p>{t(says)}</p>
      {offer && (
        <button type="button" className="button" onClick={offer[1]}>
          {t(offer[0])}
        </button>
      )}
    </li>
  );
}

function Facts(): ReactNode {
  const { offline, kept, install } = useStatus();
  const [asked, setAsked] = useState(false);
  const installed = matchMedia('(display-mode: standalone)').matches;
  const awake = 'wakeLock' in navigator;
  const ask = () => keepStorage('persist').then(() => setAsked(true));
  return (
    <ul className="device-facts" aria-live="polite">
      <Fact
        good={offline === 'ready'}
        says={`offline.${offline}`}
        offer={offline === 'failed' && ['retry', storeApp]}
      />
      <Fact good={awake} says={awake ? 'awake' : 'sleeps'} />
      {install ? (
        <Fact says="installable" offer={['install', install]} />
      ) : (
        <Fact good={installed} says={installed ? 'installed' : 'installByMenu'} />
      )}
      <Fact good={kept} says={kept ? 'kept' : asked ? 'refused' : 'unkept'} offer={!kept && !asked && ['keep', ask]} />
    </ul>
  );
}

function Withheld(): ReactNode {
  const t = useText(DEVICE);
  return (
    <div className="device-plain stack">
      <p>{t('plain')}</p>
      <p className="soft">
        {t('wayOut')} <code>{t('command')}</code> {t('moving')}
      </p>
    </div>
  );
}

/** Stands at the top of the home page, where nobody is in mid-game. */
export function UpdateOffer(): ReactNode {
  const t = useText(DEVICE);
  const [failure, setFailure] = useState<unknown>();
  if (!useStatus().update) return null;
  return (
    <div className="stack">
      <p className="device-plain row" role="status">
        <span className="grow">{t('updateReady')}</span>
        <button type="button" className="button primary" onClick={() => updateApp().catch(setFailure)}>
          {t('update')}
        </button>
      </p>
      {!!failure && <Notice error={failure} />}
    </div>
  );
}

export function ThisDevice(): ReactNode {
  const t = useText(DEVICE);
  const [backing, setBacking] = useState(false);
  return (
    <section className="stack" aria-label={t('title')}>
      <div className="row device-heading">
        <h2>{t('title')}</h2>
        <button type="button" className="button" onClick={() => setBacking(true)}>
          {t('backup')}
        </button>
      </div>
      {isSecureContext ? <Facts /> : <Withheld />}
      {backing && (
        <Extra>
          <BackupDialog onClose={() => setBacking(false)} />
        </Extra>
      )}
    </section>
  );
}
