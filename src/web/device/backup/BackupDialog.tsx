import { type ReactNode, useState } from 'react';
import { moment } from '../../../text/figures.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { download, FileButton } from '../../../ui/files.tsx';
import { usePreferences, useText } from '../../../ui/preferences.ts';
import { Notice } from '../../Failure.tsx';
import { keepStorage } from '../keeping.ts';
import { type Backup, readBackup, writeBackup } from './format.ts';
import { gather } from './holdings.ts';
import { dayOf } from './merge.ts';
import { Rows } from './Rows.tsx';
import { preview, type Row, restore } from './restore.ts';
import { BACKUP } from './text.ts';
import './backup.css';

type Stage =
  | { is: 'start'; saved?: boolean; failure?: { title: string; error: unknown } }
  | { is: 'busy' }
  | { is: 'preview'; file: string; backup: Backup; rows: Row[] }
  | { is: 'done'; count: number; failed: Row[] };

interface PreviewProps {
  backup: Backup;
  rows: Row[];
  onChange(rows: Row[]): void;
  onRestore(): void;
  onCancel(): void;
}

function Preview({ backup, rows, onChange, onRestore, onCancel }: PreviewProps): ReactNode {
  const t = useText(BACKUP);
  const { language } = usePreferences();
  const when = moment(backup.madeAt, language);
  const shown = rows.filter(({ step }) => step.verdict !== 'same');
  const count = rows.filter(({ wanted }) => wanted).length;
  const offers = rows.some(({ wanted }) => wanted !== undefined);
  const toggle = (row: Row) => onChange(rows.map((each) => (each === row ? { ...row, wanted: !row.wanted } : each)));
  return (
    <>
      <p role="status">
        <b>{t('madeAt', { when })}.</b>{' '}
        {rows.length > shown.length && t('unchanged', { count: rows.length - shown.length })} {!offers && t('nothing')}
      </p>
      <Rows rows={shown} onToggle={toggle} />
      <div className="row backup-actions">
        {offers && (
          <button type="button" className="button primary" disabled={count === 0} onClick={onRestore}>
            {t('restore', { count })}
          </button>
        )}
        <button type="button" className="button" onClick={onCancel}>
          {t('cancel')}
        </button>
      </div>
    </>
  );
}

export function BackupDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useText(BACKUP);
  const [stage, setStage] = useState<Stage>({ is: 'start' });
  const attempt = (title: string, job: () => Promise<Stage>) => {
    setStage({ is: 'busy' });
    job().then(setStage, (error) => setStage({ is: 'start', failure: { title, error } }));
  };
  const save = () =>
    attempt(t('notSaved'), async () => {
      download(`overseer-backup-${dayOf(Date.now())}`, writeBackup(await gather(), Date.now()));
      return { is: 'start', saved: true };
    });
  const open = (file: File) =>
    attempt(t('refused', { file: file.name }), async () => {
      const backup = await readBackup(file);
      return { is: 'preview', file: file.name, backup, rows: await preview(backup) };
    });
  const confirm = ({ file, backup, rows }: Stage & { is: 'preview' }) =>
    attempt(t('refused', { file }), async () => {
      const failed = await restore(backup, rows);
      void keepStorage('persist');
      return { is: 'done', count: rows.filter(({ wanted }) => wanted).length - failed.length, failed };
    });

  return (
    <Dialog title={t('title')} onClose={onClose}>
      {stage.is === 'start' && (
        <>
          <p>{t('holds')}</p>
          <p className="soft small">{t('keys')}</p>
          <button type="button" className="button primary" onClick={save}>
            {t('save')}
          </button>
          {stage.saved && (
            <p className="good" role="status">
              {t('saved')}
            </p>
          )}
          <p className="soft small">{t('merges')}</p>
          <FileButton name={t('open')} onFile={open} />
          {stage.failure && <Notice {...stage.failure} />}
        </>
      )}
      {stage.is === 'busy' && <p role="status">{t('busy')}</p>}
      {stage.is === 'preview' && (
        <Preview
          {...stage}
          onChange={(rows) => setStage({ ...stage, rows })}
          onRestore={() => confirm(stage)}
          onCancel={() => setStage({ is: 'start' })}
        />
      )}
      {stage.is === 'done' && (
        <>
          <p role="status">{t('restored', { count: stage.count })}</p>
          <Rows rows={stage.failed} />
          <button type="button" className="button primary" onClick={onClose}>
            {t('done')}
          </button>
        </>
      )}
    </Dialog>
  );
}
