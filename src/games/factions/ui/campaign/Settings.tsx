import type { ReactNode } from 'react';
import { same } from '../../../../engine/json.ts';
import { PreferenceSwitches } from '../../../../ui/PreferenceSwitches.tsx';
import { useText } from '../../../../ui/preferences.ts';
import type { Settings } from '../../campaign/rules/commands.ts';
import { LOG } from '../../campaign/text/log-phrases.ts';
import type { Mode } from '../../content/terms.ts';
import { Tick } from '../crews/parts.tsx';
import { useDesk, useDraft } from './desk.ts';
import { SegmentField, TextField } from './fields.tsx';
import { Deed, Fold } from './parts.tsx';
import { WORDS } from './text.ts';

interface FieldsProps {
  mode: Mode;
  settings: Settings;
  onChange(settings: Settings): void;
}

export function SettingsFields({ mode, settings, onChange }: FieldsProps): ReactNode {
  const t = useText(WORDS);
  const untitled = useText(LOG)('untitled');
  const { strongBots, ...rest } = settings;
  return (
    <div className="fc-fields">
      <TextField
        label={t('name')}
        placeholder={untitled}
        value={settings.name}
        onChange={(name) => onChange({ ...settings, name })}
      />
      <SegmentField
        label={t('dice')}
        value={settings.dice}
        options={(['app', 'typed'] as const).map((value) => ({ value, label: t(`dice.${value}`) }))}
        onChange={(dice) => onChange({ ...settings, dice: dice === 'app' ? 'app' : 'typed' })}
      />
      <Tick checked={strongBots === true} onChange={(isOn) => onChange(isOn ? { ...rest, strongBots: true } : rest)}>
        {t('strongBots')}
      </Tick>
      {mode === 'control' && (
        <Tick checked={settings.parkRules} onChange={(parkRules) => onChange({ ...settings, parkRules })}>
          {t('parkRules')}
        </Tick>
      )}
    </div>
  );
}

export function SettingsPanel({ fileActions, onClose }: { fileActions: ReactNode; onClose(): void }): ReactNode {
  const t = useText(WORDS);
  const { reading, leads, send, go } = useDesk();
  const { mode, settings: kept } = reading.state;
  const [settings, setSettings] = useDraft(`settings ${JSON.stringify(kept)}`, () => kept);
  const save = () => {
    send({ do: 'settings', settings });
    setSettings(kept);
    onClose();
  };
  const end = () => {
    send({ do: 'end' });
    go({ name: 'league' });
    onClose();
  };
  return (
    <>
      {leads() && <SettingsFields mode={mode} settings={settings} onChange={setSettings} />}
      <Deed verb="settings" of={[]} primary disabled={same(settings, kept)} onClick={save}>
        {t('save')}
      </Deed>
      <PreferenceSwitches />
      <h3 className="label">{t('file')}</h3>
      <div className="row">{fileActions}</div>
      {leads() && (
        <Fold title={t('end')}>
          <p className="soft small">{t('endNote')}</p>
          <Deed verb="end" onClick={end}>
            {t('end')}
          </Deed>
        </Fold>
      )}
    </>
  );
}
