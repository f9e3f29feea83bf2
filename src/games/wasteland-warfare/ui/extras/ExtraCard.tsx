import type { ReactNode } from 'react';
import { localise } from '../../../../text/phrases.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import type { Goal } from '../../content/extras.ts';
import { ref } from '../../rules/fields.ts';
import { describeExtra, EXTRAS, goalWords, rewardWords } from '../../text/extras.ts';
import { useContent } from '../collection/content.ts';
import { ICONS } from '../icons.ts';
import { OursMark } from '../ModelCardParts.tsx';
import './extras.css';

interface Props {
  shelf: 'events' | 'boosts' | 'quests';
  id: string;
  /** Stands beside each goal of a quest. */
  progress?(goal: Goal): ReactNode;
  children?: ReactNode;
}

/** An event, a boost or a quest. */
export function ExtraCard({ shelf, id, progress, children }: Props): ReactNode {
  const content = useContent();
  const t = useText(EXTRAS);
  const { language } = usePreferences();
  const card = content[shelf].get(id);
  return (
    <article className={`ww-extra paper ${shelf}`}>
      <header>
        <Icon shape={ICONS[shelf]} />
        <b className="grow">{localise(card.name, language)}</b>
        <span>{'type' in card ? t(card.type) : t(shelf)}</span>
      </header>
      <div className="stack tight">
        <p className="soft">
          <em>{localise(card.text, language)}</em> <OursMark card={{ ours: true }} />
        </p>
        {'goals' in card ? (
          <>
            {card.goals.map((goal) => (
              <p key={goal.count}>
                <b>{goalWords(language, goal)}</b> {progress?.(goal)}
              </p>
            ))}
            <p>{rewardWords({ content, language }, card.reward)}</p>
          </>
        ) : (
          <p>{describeExtra({ content, language }, ref(shelf, id))}</p>
        )}
        {children}
      </div>
    </article>
  );
}
