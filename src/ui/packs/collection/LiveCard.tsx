import { type ReactNode, useState } from 'react';
import { useText } from '../../preferences.ts';
import { PacksContext } from '../context.ts';
import type { Judgement } from './judge.ts';
import type { CardScreens } from './kind.ts';
import { FORM } from './text.ts';

/** The card as it last made sense, faded while the form has a fault. */
export function LiveCard({ Preview, judgement }: Pick<CardScreens, 'Preview'> & { judgement: Judgement }): ReactNode {
  const t = useText(FORM);
  const [shown, setShown] = useState(judgement);
  const [large, setLarge] = useState(false);
  if (judgement.packs && judgement !== shown) setShown(judgement);
  return (
    <div className={large ? 'own-live large' : 'own-live'}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must be reachable by keyboard. */}
      <section aria-label={t('preview')} tabIndex={0} data-stale={!judgement.packs}>
        {shown.packs ? (
          <PacksContext value={shown.packs}>
            <Preview id={shown.id} />
          </PacksContext>
        ) : (
          <p className="soft small">{t('noPreview')}</p>
        )}
      </section>
      {shown.packs && (
        <button type="button" className="small" aria-expanded={large} onClick={() => setLarge(!large)}>
          {t(large ? 'less' : 'whole')}
        </button>
      )}
    </div>
  );
}
