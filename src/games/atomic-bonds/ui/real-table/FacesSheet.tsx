import { type ReactNode, useState } from 'react';
import { at, range } from '../../../../engine/lists.ts';
import { useText } from '../../../../ui/preferences.ts';
import { CorrectionSheet } from '../../../../ui/real-table/CorrectionSheet.tsx';
import { Stepper } from '../../../../ui/real-table/Stepper.tsx';
import type { Dice } from '../../content/schema.ts';
import { DIE_SIDES } from '../../rules/scoring.ts';
import { Die } from '../DieFaces.tsx';
import { AreaKeys, Keys } from './controls.tsx';
import { useDesk } from './desk.ts';
import { keepOwnDice } from './own-dice.ts';
import { TEXT } from './text.ts';

const MOST_SYMBOLS = 4;

/** The real faces are unknown to us (AB-DICE-2), so the players copy them from their dice, once. */
export function FacesSheet(): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const [dice, setDice] = useState(desk.state.dice);
  const [[kind, side], select] = useState<[keyof Dice, number]>(['vats', 0]);
  const [vats, assist] = [at(dice.vats, side), at(dice.assist, side)];
  const setVats = (change: Partial<typeof vats>) =>
    setDice({ ...dice, vats: dice.vats.with(side, { ...vats, ...change }) });
  const setAssist = (change: Partial<typeof assist>) =>
    setDice({ ...dice, assist: dice.assist.with(side, { ...assist, ...change }) });
  const apply = () => {
    keepOwnDice(dice);
    return desk.apply({ of: 'faces', dice });
  };
  const sides = (of: keyof Dice) => (
    <Keys
      name={t(`faces.${of}`)}
      values={range(DIE_SIDES)}
      chosen={of === kind ? [side] : []}
      onPick={(picked) => select([of, picked])}
    >
      {(each) => <Die face={at<Dice[keyof Dice][number]>(dice[of], each)} />}
    </Keys>
  );
  return (
    <CorrectionSheet title={t('facesTitle')} onApply={apply} onClose={() => desk.open(null)}>
      <p className="small soft">{t('facesHint')}</p>
      {sides('vats')}
      {kind === 'vats' && (
        <>
          <AreaKeys name={t('litAreas')} value={vats.areas} onChange={(areas) => setVats({ areas })} />
          <Stepper name={t('pips')} value={vats.pips} most={MOST_SYMBOLS} onChange={(pips) => setVats({ pips })} />
        </>
      )}
      {sides('assist')}
      {kind === 'assist' && (
        <>
          <Stepper name={t('hits')} value={assist.hits} most={MOST_SYMBOLS} onChange={(hits) => setAssist({ hits })} />
          <Stepper
            name={t('circles')}
            value={assist.circles}
            most={MOST_SYMBOLS}
            onChange={(circles) => setAssist({ circles })}
          />
        </>
      )}
    </CorrectionSheet>
  );
}
