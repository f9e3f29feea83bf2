import { type ReactNode, useState } from 'react';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { useDraft } from '../../../../ui/real-table/draft.ts';
import { Stepper } from '../../../../ui/real-table/Stepper.tsx';
import { Toggle } from '../../../../ui/Toggle.tsx';
import { Trait } from '../../content/terms.ts';
import { survivorIn } from '../../real-table/books.ts';
import { type Gear, MOST } from '../../real-table/state.ts';
import { survivorName, word } from '../../real-table/text/names.ts';
import { TRACK_LENGTH } from '../../rules/fields.ts';
import { term } from '../../text/terms.ts';
import { Enter, LetterKeys } from './controls.tsx';
import { useDesk, whyNot } from './desk.ts';
import { TEXT } from './text.ts';

const RARE = ['fightRerolls', 'testRerolls', 'actionHits', 'xpPerKill', 'xpPerRad'] as const;

function Traits({ seat }: { seat: number }): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const { traits } = survivorIn(desk.state, seat);
  return (
    <fieldset>
      <legend className="label">{t('traits')}</legend>
      <div className="ab-keys broad">
        {Trait.options.map((trait) => {
          const entry = { do: 'trait', seat, trait, has: !traits.includes(trait) } as const;
          const refused = whyNot(desk, entry);
          return (
            <Toggle
              key={trait}
              on={!entry.has}
              disabled={!!refused}
              tip={refused?.refusal}
              rule={refused?.rule}
              onChange={() => desk.enter(entry)}
            >
              {term(desk.language, `trait.${trait}`)}
            </Toggle>
          );
        })}
      </div>
    </fieldset>
  );
}

/** The figures of a survivor's printed cards: weapon, apparel, perks and mutation, added up. */
export function GearSheet({ seat }: { seat: number }): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const survivor = survivorIn(desk.state, seat);
  const [gear, change, set] = useDraft<Gear>(survivor.gear);
  const [isMutating] = useState(survivor.mutation === 'due');
  const close = () => desk.open(null);
  const figure = (field: 'armor' | 'maxHp' | (typeof RARE)[number], least = 0, most = MOST.figure) => (
    <Stepper
      key={field}
      name={word(desk, `field.${field}`)}
      {...{ least, most }}
      value={gear[field]}
      onChange={(value) => set({ [field]: value })}
    />
  );
  const flag = (field: 'ranged' | 'radsHeal') => (
    <Toggle on={gear[field]} onChange={(on) => set({ [field]: on })}>
      {word(desk, `field.${field}`)}
    </Toggle>
  );
  return (
    <Dialog title={survivorName(desk, seat)} onClose={close}>
      <p className="small soft">{t('gearHint')}</p>
      <LetterKeys name={word(desk, 'field.weapon')} value={gear.weapon} onChange={(weapon) => set({ weapon })} />
      {flag('ranged')}
      {figure('armor')}
      <Traits seat={seat} />
      <details open={isMutating}>
        <summary>{t('moreGear')}</summary>
        <div className="stack tight">
          {figure('maxHp', 1, TRACK_LENGTH)}
          {RARE.map((field) => figure(field))}
          {flag('radsHeal')}
        </div>
      </details>
      <div className="ab-sheet-keys">
        {change ? (
          <Enter entry={{ do: 'gear', seat, change }} primary after={close}>
            {t('save')}
          </Enter>
        ) : (
          <button type="button" className="button" onClick={close}>
            {t('done')}
          </button>
        )}
      </div>
    </Dialog>
  );
}
