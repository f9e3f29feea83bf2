import { type ReactNode, useEffect, useState } from 'react';
import { Dialog } from '../../ui/Dialog.tsx';
import { useText } from '../../ui/preferences.ts';
import { followRuleLinks, type Lookup } from '../../ui/rules/follow.ts';
import { LINKS } from '../../ui/rules/text.ts';
import { Notice } from '../Failure.tsx';
import { TEXT } from '../text.ts';
import '../../ui/rules/links.css';

function RuleDialog({ lookup, onClose }: { lookup: Lookup; onClose(): void }): ReactNode {
  const t = useText(TEXT);
  const [reader, setReader] = useState<ReactNode>();

  useEffect(() => {
    import('./Reader.tsx')
      .then(({ loadReader }) => loadReader(lookup))
      .then(setReader, (error) => setReader(<Notice error={error} />));
  }, [lookup]);
  return (
    <Dialog title={useText(LINKS)('rules')} onClose={onClose}>
      {reader ?? <p className="soft">{t('loading')}</p>}
    </Dialog>
  );
}

/** Shows the rule that any link on the page leads to in a dialog, so that a game is never left for it. */
export function RuleLookups(): ReactNode {
  const [lookup, setLookup] = useState<Lookup>();
  useEffect(() => followRuleLinks(setLookup), []);
  return lookup && <RuleDialog lookup={lookup} onClose={() => setLookup(undefined)} />;
}
