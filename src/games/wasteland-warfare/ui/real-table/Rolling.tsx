import type { ReactNode } from 'react';
import { distinct } from '../../../../engine/lists.ts';
import type { Chance as Asked } from '../../../../engine/prompt.ts';
import { Action } from '../../../../ui/Action.tsx';
import { Chance } from '../../../../ui/Chance.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { Bar } from '../../../../ui/real-table/Bar.tsx';
import { RollForMe } from '../../../../ui/real-table/FacePad.tsx';
import type { WastelandTable } from '../../real-table/edition.ts';
import { rollOf } from '../../real-table/rolls.ts';
import { needsArmourRoll } from '../../rules/damage/blows.ts';
import { ref } from '../../rules/fields.ts';
import { modelAt } from '../../rules/models.ts';
import { attackOdds, testChance } from '../../rules/odds/attack-odds.ts';
import { SIDES } from '../../rules/scoring.ts';
import { nameOf, pieceName, sideName } from '../../text/names.ts';
import { term } from '../../text/terms.ts';
import { PoolFigures, SkillFigures } from '../Figures.tsx';
import { ShotFigures } from '../ShotFigures.tsx';
import { useTable } from '../table-context.ts';
import { ROLLS } from '../text/rolls.ts';
import { DicePad } from './DicePad.tsx';
import { Ask } from './parts.tsx';
import { TEXT } from './text.ts';

/** What the roll is made against, and its exact odds. */
function Stakes(): ReactNode {
  const seated = useTable();
  const [t, rolls] = [useText(TEXT), useText(ROLLS)];
  const [open, outer] = seated.state.stack.toReversed();
  if (open?.kind === 'strike') {
    return open.blows.filter(needsArmourRoll).map(({ type, rating }) => (
      <p key={type} className="soft small">
        {t('blocks', { type: term(seated.language, `type.${type}`), rating })}
      </p>
    ));
  }
  if (open?.kind !== 'test') return null;
  const model = modelAt(seated, open.model);
  const target = outer?.kind === 'attack' && seated.state.models[outer.order.target];
  return (
    <div className="stack tight">
      {target ? (
        <ShotFigures
          model={model}
          target={target}
          shot={{ order: outer.order, odds: attackOdds(seated, model, outer.order) }}
        />
      ) : (
        <>
          <SkillFigures sheet={open.sheet} />
          <PoolFigures sheet={open.sheet} />
          <Chance
            name={outer?.kind === 'attack' ? rolls('hit') : t('pass')}
            chance={testChance(seated.content.dice, open.sheet)}
          />
        </>
      )}
    </div>
  );
}

interface Props {
  chance: Asked;
  /** Absent while somebody else rolls. */
  onAnswer: ((option: WastelandTable['option']) => void) | undefined;
}

/** The dice to pick up or the card to draw, and the keys that take what they show. */
export function Rolling({ chance, onAnswer }: Props): ReactNode {
  const seated = useTable();
  const t = useText(TEXT);
  const roll = rollOf(seated, chance);
  if (!roll) return null;
  const { purpose, model, dice } = roll;
  const rolled = (faces: number[]) => onAnswer?.({ do: 'table-dice', faces });
  const cardName = (card: string) => nameOf(seated, ref(purpose === 'danger' ? 'dangers' : 'cards', card));
  return (
    <>
      <Ask>{t(`roll.${purpose}`, { who: model === undefined ? '' : pieceName(seated, model) })}</Ask>
      <Stakes />
      {onAnswer && (
        <div className="wt-pad">
          {purpose !== 'advantage' && dice.length > 0 && <DicePad dice={dice} onRolled={rolled} />}
          <div className="wt-others">
            {purpose === 'advantage' &&
              SIDES.map((side) => (
                <Action key={side} verb="table-dice" onClick={() => rolled([side])}>
                  {sideName(seated, side)}
                </Action>
              ))}
            {distinct(chance.type === 'draw' ? chance.cards : []).map((card) => (
              <Action key={card} verb="table-card" onClick={() => onAnswer({ do: 'table-card', card })}>
                {cardName(card)}
              </Action>
            ))}
          </div>
          <Bar>
            {chance.type === 'dice' ? (
              <RollForMe onClick={() => onAnswer({ do: 'table-roll' })} />
            ) : (
              <Action verb="table-roll" primary onClick={() => onAnswer({ do: 'table-roll' })}>
                {t('drawForMe')}
              </Action>
            )}
          </Bar>
        </div>
      )}
    </>
  );
}
