import type { ReactNode } from 'react';
import { offered } from '../../../../ui/deciding.ts';
import { useText } from '../../../../ui/preferences.ts';
import { idOf } from '../../rules/fields.ts';
import { equippedInstead, heldItem } from '../../rules/items.ts';
import { DONE, YES } from '../../rules/options.ts';
import { survivorAt } from '../../rules/team.ts';
import { survivorName } from '../../text/names.ts';
import { term } from '../../text/terms.ts';
import { Answer, Pick } from '../Answer.tsx';
import { Card, HeldCard } from '../Card.tsx';
import { questionOf } from '../question.ts';
import { useTable } from '../table-context.ts';
import { QUESTIONS } from '../text/questions.ts';
import type { SceneProps } from './scene.ts';

/** Any question that is answered by picking one card. */
export function PickCardScene({ decision, frame }: SceneProps): ReactNode {
  const seated = useTable();
  const t = useText(QUESTIONS);
  const { seat, about, options } = decision;
  const body = (
    <>
      {about.card && <Card card={about.card} />}
      <strong>{questionOf(seated, decision)}</strong>
      <div className="ab-cards">
        {offered(seated, 'card').map((option) => (
          <Pick key={option.card} option={option}>
            <Card card={option.card} />
          </Pick>
        ))}
        {offered(seated, 'item').map((option) => (
          <Pick key={option.item} option={option}>
            <HeldCard held={heldItem(seated, seat, option.item)} />
          </Pick>
        ))}
      </div>
    </>
  );
  const actions = offered(seated, 'done').length > 0 && <Answer option={DONE}>{t('none')}</Answer>;
  return frame({ name: survivorName(seated, seat), body, actions, wide: options.length > 2 });
}

/** Yes or no about one card: to equip it, or to pay for readying it. */
export function CardOfferScene({ decision, frame }: SceneProps): ReactNode {
  const seated = useTable();
  const t = useText(QUESTIONS);
  const { seat, about } = decision;
  const { card = '', topic } = about;
  const displaced = topic === 'equip' && equippedInstead(seated, seat, idOf(card));
  const body = (
    <>
      <strong>{questionOf(seated, decision)}</strong>
      <div className="ab-cards">
        <Card card={card} />
        {displaced && <HeldCard held={displaced} />}
      </div>
    </>
  );
  const actions = (
    <>
      <Answer option={YES} primary>
        {t(topic === 'equip' ? 'equip' : 'yes')}
      </Answer>
      <Answer option={DONE}>{t(topic === 'equip' ? 'intoPack' : 'no')}</Answer>
    </>
  );
  return frame({ name: survivorName(seated, seat), body, actions });
}

export function LetterScene({ decision, frame }: SceneProps): ReactNode {
  const seated = useTable();
  const t = useText(QUESTIONS);
  const { letters } = survivorAt(seated, decision.seat);
  const body = (
    <>
      <strong>{questionOf(seated, decision)}</strong>
      <div className="ab-cards">
        {offered(seated, 'letter').map((option) => (
          <Pick key={option.letter} option={option}>
            <span className="ab-big-letter">{option.letter}</span>
            <strong>{term(seated.language, `letter.${option.letter}`)}</strong>
            <span className="small">{t(letters.includes(option.letter) ? 'letterAgain' : 'letterNew')}</span>
          </Pick>
        ))}
      </div>
    </>
  );
  return frame({ name: survivorName(seated, decision.seat), body });
}
