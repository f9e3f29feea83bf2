import { Fragment, type ReactNode, useMemo, useState } from 'react';
import { at } from '../../../../../engine/lists.ts';
import { listOf } from '../../../../../text/phrases.ts';
import { Dialog } from '../../../../../ui/Dialog.tsx';
import { IconButton, UI_ICONS } from '../../../../../ui/Icon.tsx';
import { useText } from '../../../../../ui/preferences.ts';
import { sheetAt } from '../../../campaign/rules/crews.ts';
import { activeCrews, type Pair } from '../../../campaign/rules/league.ts';
import { suggestPairs } from '../../../campaign/rules/pairing.ts';
import { SIDES } from '../../../rules/fields.ts';
import { useDesk, useDraft } from '../desk.ts';
import { crewOptions, Select, SelectField, Submit } from '../fields.tsx';
import { Button, Deed, Emblem } from '../parts.tsx';
import { LEAGUE } from './text.ts';

/** Whoever sat there takes the newcomer's old place, so that no crew is ever paired twice. */
function swapped(pairs: readonly Pair[], out: number, into: number): Pair[] {
  const swap = (id: number) => (id === out ? into : id === into ? out : id);
  return pairs.map(([a, b]) => [swap(a), swap(b)]);
}

export function Pairing(): ReactNode {
  const t = useText(LEAGUE);
  const { reading, send } = useDesk();
  const { state, language } = reading;
  const active = activeCrews(state);
  const round = state.round + 1;
  const suggested = useMemo(() => suggestPairs({ state }), [state]);
  const [pairs, setPairs] = useDraft(`pairs ${round} ${active.map(({ id }) => id)}`, () => suggested);
  const idle = active.filter(({ id }) => !pairs.flat().includes(id));
  const byes = idle.filter(({ guest }) => !guest).map(({ name }) => name);
  return (
    <>
      <p className="soft small">{t('pairingNote')}</p>
      <ul className="stack">
        {[...pairs.entries()].map(([index, pair]) => (
          <li key={index} className="fc-pair">
            {SIDES.map((side) => (
              <Fragment key={side}>
                {side === 1 && <span className="label">{t('against')}</span>}
                <Emblem sheet={sheetAt(reading, pair[side])} />
                <Select
                  label={t('seat', { battle: index + 1, side: side + 1 })}
                  value={String(pair[side])}
                  options={crewOptions(active)}
                  onChange={(id) => setPairs(swapped(pairs, pair[side], Number(id)))}
                />
              </Fragment>
            ))}
            <IconButton
              shape={UI_ICONS.close}
              name={t('dropPair', { battle: index + 1 })}
              disabled={pairs.length < 2}
              onClick={() => setPairs(pairs.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ul>
      {byes.length > 0 && <p className="small">{t('byes', { crews: listOf(byes, language) })}</p>}
      <div className="fc-buttons">
        {idle.length > 1 && (
          <Button onClick={() => setPairs([...pairs, [at(idle, 0).id, at(idle, 1).id]])}>{t('addPair')}</Button>
        )}
        <Deed verb="pair" primary disabled={pairs.length === 0} onClick={() => send({ do: 'pair', pairs })}>
          {t('pair', { round })}
        </Deed>
      </div>
    </>
  );
}

export function ExtraBattle({ onClose }: { onClose(): void }): ReactNode {
  const t = useText(LEAGUE);
  const active = activeCrews(useDesk().reading.state);
  const [crews, setCrews] = useState<Pair>([at(active, 0).id, at(active, 1).id]);
  return (
    <Dialog title={t('extra')} onClose={onClose}>
      {SIDES.map((side) => (
        <SelectField
          key={side}
          label={t(side === 0 ? 'challenger' : 'opponent')}
          value={String(crews[side])}
          options={crewOptions(active)}
          onChange={(id) => setCrews(at(swapped([crews], crews[side], Number(id)), 0))}
        />
      ))}
      <Submit command={{ do: 'challenge', crews }} onClose={onClose}>
        {t('addPair')}
      </Submit>
    </Dialog>
  );
}
