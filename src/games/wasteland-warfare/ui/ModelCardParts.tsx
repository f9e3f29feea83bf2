import type { ReactNode } from 'react';
import { useText } from '../../../ui/preferences.ts';
import { MODEL_CARD } from '../text/cards-model.ts';

/** Something that explains itself on hover or tap, in the lines that are not empty. */
export function Explained({
  lines,
  className,
  children,
}: {
  lines: readonly (string | false | undefined)[];
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <span className={className} data-tip={lines.filter(Boolean).join('\n')}>
      {children}
    </span>
  );
}

export function OursMark({ card }: { card: { ours?: true | undefined } }): ReactNode {
  const t = useText(MODEL_CARD);
  if (!card.ours) return null;
  return (
    <Explained className="ww-ours" lines={[t('oursTip')]}>
      {t('ours')}
    </Explained>
  );
}
