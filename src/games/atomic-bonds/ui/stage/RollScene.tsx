import { type ReactNode, useState } from 'react';
import { at, range } from '../../../../engine/lists.ts';
import { listOf } from '../../../../text/phrases.ts';
import { offered } from '../../../../ui/deciding.ts';
import { useText } from '../../../../ui/preferences.ts';
import { TUMBLING } from '../../../../ui/tumbling.ts';
import { figuresOf } from '../../rules/enemies.ts';
import type { Hand, Roll } from '../../rules/frames.ts';
import { rerollAdvice } from '../../rules/odds.ts';
import { DONE, YES } from '../../rules/options.ts';
import { currentRoll } from '../../rules/roll.ts';
import { fightSheet, handsOf, rerollsLeft } from '../../rules/roll-figures.ts';
import { isHit, passesTest, pipsOf, scoreFight, VATS_DICE } from '../../rules/scoring.ts';
import { useOf as abilityOf } from '../../rules/uses.ts';
import { describeBenefit, describeCard } from '../../text/cards.ts';
import { nameOf, survivorName } from '../../text/names.ts';
import { term } from '../../text/terms.ts';
import { Answer, Pick } from '../Answer.tsx';
import { AssistDie, VatsDie } from '../Dice.tsx';
import { UnrolledDie } from '../DieFaces.tsx';
import { Foe } from '../Foe.tsx';
import { ICONS } from '../icons.ts';
import { RollFigures, RollOdds } from '../RollOdds.tsx';
import { useTable } from '../table-context.ts';
import { ROLLS } from '../text/rolls.ts';
import type { SceneProps } from './scene.ts';

interface Selection {
  seat: number;
  dice: readonly number[];
  toggle(die: number): void;
}

function HandOfDice({
  roll,
  hand,
  selection,
}: {
  roll: Roll;
  hand: Hand;
  selection: Selection | undefined;
}): ReactNode {
  const seated = useTable();
  const t = useText(ROLLS);
  const leads = hand === roll.lead;
  const areas = leads && roll.against.type === 'fight' ? figuresOf(seated, roll.against.foe).areas : [];
  return range(leads ? VATS_DICE : 1).map((die) => {
    const face = hand.faces[die];
    if (face === undefined) return <UnrolledDie key={die} name={t('unrolled')} kind={leads ? 'vats' : 'assist'} />;
    const open = selection?.seat === hand.seat;
    const picked = open && selection.dice.includes(die);
    const hit = leads ? isHit(seated.content.dice, face, areas) : at(seated.content.dice.assist, face).hits > 0;
    return (
      <button
        key={`${die} ${face}`}
        type="button"
        className={`ab-held-die ${TUMBLING}`}
        disabled={!open}
        aria-pressed={picked}
        onClick={() => selection?.toggle(die)}
      >
        <span className="good">{hit && t('hit')}</span>
        {leads ? <VatsDie face={face} /> : <AssistDie face={face} />}
        <span>{picked && t('again')}</span>
      </button>
    );
  });
}

/** How the roll would end if it were kept as it lies. */
function AsItLies({ roll }: { roll: Roll }): ReactNode {
  const seated = useTable();
  const t = useText(ROLLS);
  const { dice } = seated.content;
  const { against, lead, assistant } = roll;
  if (lead.faces.length === 0) return null;
  if (against.type === 'test') {
    const passes = passesTest(dice, against.difficulty, lead.faces);
    return (
      <p className={passes ? 'ab-lies good' : 'ab-lies bad'}>
        {t(passes ? 'liesPassed' : 'liesFailed', { pips: pipsOf(dice, lead.faces), needed: against.difficulty })}
      </p>
    );
  }
  const { terms } = fightSheet(seated, roll, against);
  const { hits, damage, killed, died, assistantDamage } = scoreFight(
    dice,
    terms,
    lead.faces,
    assistant?.faces[0] ?? null,
  );
  return (
    <p className={killed ? 'ab-lies good' : 'ab-lies bad'}>
      {t(died ? 'liesDead' : killed ? 'liesKilled' : 'liesMissed', {
        who: survivorName(seated, lead.seat),
        hits,
        needed: terms.needed,
        damage,
      })}
      {assistant &&
        assistantDamage > 0 &&
        ` ${t('liesAssisted', { who: survivorName(seated, assistant.seat), damage: assistantDamage })}`}
    </p>
  );
}

/** The pool, every modifier with its source, and the exact odds. */
export function RollTable({
  roll,
  selection,
  help = false,
}: {
  roll: Roll;
  selection?: Selection | undefined;
  help?: boolean;
}): ReactNode {
  const { language } = useTable();
  const t = useText(ROLLS);
  const { against } = roll;
  const letters = against.type === 'test' ? against.letters.map((letter) => term(language, `letter.${letter}`)) : [];
  return (
    <>
      {against.type === 'fight' ? (
        <Foe foe={against.foe} />
      ) : (
        <p>{t('testRule', { difficulty: against.difficulty, letters: listOf(letters, language) || '–' })}</p>
      )}
      <div className="ab-tray">
        {handsOf(roll).map((hand) => (
          <HandOfDice key={hand.seat} roll={roll} hand={hand} selection={selection} />
        ))}
      </div>
      <AsItLies roll={roll} />
      <RollOdds roll={roll} help={help} />
      <RollFigures roll={roll} />
    </>
  );
}

function Abilities(): ReactNode {
  const seated = useTable();
  const t = useText(ROLLS);
  return (
    <>
      <Answer option={{ do: 'rested' }}>{t('spendRested')}</Answer>
      {offered(seated, 'use').map((option) => (
        <Answer key={option.card} option={option} tip={describeCard(seated, option.card).join('\n')}>
          {nameOf(seated, option.card)}: {describeBenefit(seated, abilityOf(seated, option))}
        </Answer>
      ))}
    </>
  );
}

function FacePicker({ roll, seat }: { roll: Roll; seat: number }): ReactNode {
  const seated = useTable();
  const t = useText(ROLLS);
  const Die = seat === roll.lead.seat ? VatsDie : AssistDie;
  const options = offered(seated, 'setDie');
  return range(VATS_DICE)
    .filter((die) => options.some((option) => option.die === die))
    .map((die) => (
      <div key={die} className="ab-faces">
        <span className="label">{seat === roll.lead.seat ? t('turnDie', { die: die + 1 }) : t('assistDie')}</span>
        {options
          .filter((option) => option.die === die)
          .map((option) => (
            <Pick key={option.face} option={option}>
              <Die face={option.face} />
            </Pick>
          ))}
      </div>
    ));
}

export function RollScene({ decision: { id, seat, about }, frame }: SceneProps): ReactNode {
  const seated = useTable();
  const t = useText(ROLLS);
  const [picked, setPicked] = useState<{ prompt: number; dice: number[] }>();
  const roll = currentRoll(seated);
  if (!roll) return null;
  const hand = handsOf(roll).find((each) => each.seat === seat);
  const rerolling = offered(seated, 'reroll').length > 0;
  // The dice that it is best to throw again start out picked.
  const dice = picked?.prompt === id ? picked.dice : rerolling ? rerollAdvice(seated, roll, seat) : [];
  const toggle = (die: number) =>
    setPicked({ prompt: id, dice: dice.includes(die) ? dice.filter((each) => each !== die) : [...dice, die].sort() });
  const decline = { assist: t('stayOut'), beforeRoll: t('roll') }[about.topic as string] ?? t('keep');
  return frame({
    name: t(roll.against.type, { who: survivorName(seated, roll.lead.seat) }),
    body: (
      <>
        {about.topic === 'setDie' && <FacePicker roll={roll} seat={seat} />}
        <RollTable
          roll={roll}
          selection={rerolling ? { seat, dice, toggle } : undefined}
          help={about.topic === 'assist'}
        />
        {about.topic === 'assist' && <p className="small">{t('assistRule', { who: survivorName(seated, seat) })}</p>}
      </>
    ),
    actions: about.topic !== 'setDie' && (
      <>
        <Abilities />
        <Answer option={YES} primary>
          {t('assistAs', { who: survivorName(seated, seat) })}
        </Answer>
        {rerolling && hand && (
          <Answer option={{ do: 'reroll', dice }} primary shape={ICONS.dice} refusal={t('pickDice')} rule="AB-DICE-3">
            {t('reroll', { left: rerollsLeft(seated, roll, hand) })}
          </Answer>
        )}
        <Answer option={DONE} primary={dice.length === 0 && about.topic !== 'assist'}>
          {decline}
        </Answer>
      </>
    ),
  });
}
