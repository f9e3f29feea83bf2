import { type ReactNode, use, useEffect, useState } from 'react';
import { explain } from '../text/problem.ts';
import { Action } from './Action.tsx';
import { type Adviser, AdviserContext, type Reply } from './adviser.ts';
import { Icon } from './Icon.tsx';
import { usePreferences, useText } from './preferences.ts';

const BULB = gameIcon('light-bulb');

const TEXT = {
  hints: { en: 'Hints', de: 'Tipps' },
  hint: { en: 'Hint', de: 'Tipp' },
  what: {
    en: 'Hints: what the strong bot would do in your place, and why',
    de: 'Tipps: was der starke Bot an deiner Stelle täte, und warum',
  },
  waiting: { en: 'A hint comes with your next decision.', de: 'Mit deiner nächsten Entscheidung kommt ein Tipp.' },
  thinking: { en: 'The strong bot is thinking…', de: 'Der starke Bot überlegt …' },
  failed: { en: 'The bot has no hint. {{cause}}', de: 'Der Bot hat keinen Tipp. {{cause}}' },
  follow: { en: 'Do it', de: 'Übernehmen' },
} as const;

export function HintSwitch({ on, onChange }: { on: boolean; onChange(on: boolean): void }): ReactNode {
  const t = useText(TEXT);
  if (!use(AdviserContext)) return null;
  return (
    <button
      type="button"
      className="button square advice-switch"
      aria-label={t('hints')}
      aria-pressed={on}
      data-tip={t('what')}
      onClick={() => onChange(!on)}
    >
      <Icon shape={BULB} />
    </button>
  );
}

/** Undefined until this very question is answered, so that a late reply is never taken for the next decision's. */
function useReply(ask: Adviser['ask']): Reply | undefined {
  const [reply, setReply] = useState<Reply>();
  useEffect(() => {
    ask?.().then(
      (advice) => setReply({ to: ask, advice }),
      (error: unknown) => setReply({ to: ask, error }),
    );
  }, [ask]);
  return reply?.to === ask ? reply : undefined;
}

export function Hint(): ReactNode {
  const t = useText(TEXT);
  const { language } = usePreferences();
  const adviser = use(AdviserContext);
  const reply = useReply(adviser?.ask ?? null);
  const show = adviser?.show;
  useEffect(() => {
    show?.(reply);
    return () => show?.(undefined);
  }, [show, reply]);
  if (!adviser) return null;
  const { advice, error } = reply ?? {};
  const standIn = error ? t('failed', { cause: explain(error, language) }) : t(adviser.ask ? 'thinking' : 'waiting');
  return (
    <section className="advice" aria-label={t('hint')}>
      <Icon shape={BULB} />
      <p className="grow" aria-live="polite">
        {advice && <strong>{advice.move} </strong>}
        <span className="soft">{advice?.reason ?? standIn}</span>
      </p>
      {advice && (
        <Action verb="hint" onClick={() => adviser.follow(advice.option)}>
          {t('follow')}
        </Action>
      )}
    </section>
  );
}
