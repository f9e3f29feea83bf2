import { type ReactNode, useState } from 'react';
import { at, range } from '../../../../engine/lists.ts';
import { useText } from '../../../../ui/preferences.ts';
import { FacePad } from '../../../../ui/real-table/FacePad.tsx';
import { dimmedBy } from '../../../../ui/refused.ts';
import { survivorIn } from '../../real-table/books.ts';
import { facesFor, handIn } from '../../real-table/roll.ts';
import { adviceFor, fightScore, rerollsLeft, termsOf, testScore } from '../../real-table/roll-figures.ts';
import { MOST, type Role, type Roll } from '../../real-table/state.ts';
import { enemyName, survivorName } from '../../real-table/text/names.ts';
import { radsWith } from '../../rules/plain-fight.ts';
import { faceName } from '../../text/faces.ts';
import { Die, UnrolledDie } from '../DieFaces.tsx';
import { Count, Enter, Slip, toggled } from './controls.tsx';
import { useDesk, whyNot } from './desk.ts';
import { Odds } from './Odds.tsx';
import { TEXT } from './text.ts';

function Pad({ roll, onRolled }: { roll: Roll; onRolled(faces: number[]): void }): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const { state, language } = desk;
  const dice = roll.thrown.map(({ role, die }) => {
    const name = t(`die.${role}`, { number: die + 1 });
    return {
      name,
      blank: <UnrolledDie name={name} kind={role === 'lead' ? 'vats' : 'assist'} />,
      faces: facesFor(state, role).map((face) => ({ name: faceName(face, language), picture: <Die face={face} /> })),
    };
  });
  return (
    <>
      <FacePad key={JSON.stringify(state.dice)} dice={dice} onRolled={onRolled} />
      {!state.diceChecked && <p className="small">{t('guessedFaces')}</p>}
      <div className="ab-keys broad">
        <button type="button" className="button" onClick={() => desk.open({ for: 'faces' })}>
          {t('otherFaces')}
        </button>
      </div>
    </>
  );
}

/** One survivor's dice. Those that are best thrown again are picked at first. */
function Hand({ roll, role }: { roll: Roll; role: Role }): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const { state } = desk;
  const hand = handIn(state, role);
  const left = rerollsLeft(state, roll, hand);
  const [picked, setPicked] = useState(() => adviceFor(state, roll, role));
  const spent = left === 0 ? whyNot(desk, { do: 'reroll', role, dice: [0] }) : undefined;
  const places = range(hand.faces.length);
  return (
    <fieldset>
      <legend className="label">
        {survivorName(desk, hand.seat)} · {t('rerollsLeft', { count: left })}
      </legend>
      <div className="row ab-hand">
        {places.map((die) => (
          <button
            key={die}
            type="button"
            aria-pressed={picked.includes(die)}
            {...dimmedBy(spent)}
            onClick={() => spent || setPicked(toggled(places, picked, die))}
          >
            <Die face={at(facesFor(state, role), at(hand.faces, die))} />
          </button>
        ))}
        {left > 0 && (
          <Enter
            entry={{ do: 'reroll', role, dice: picked }}
            refused={picked.length === 0 ? { refusal: t('pickDice'), rule: 'AB-DICE-3' } : undefined}
          >
            {picked.length > 0 ? t('reroll', { count: picked.length }) : t('rerollNone')}
          </Enter>
        )}
        {left === 0 && survivorIn(state, hand.seat).traits.includes('rested') && (
          <Enter entry={{ do: 'rested', role }}>{t('spendRested')}</Enter>
        )}
      </div>
    </fieldset>
  );
}

/** What the dice come to as they lie. */
function Verdict({ roll }: { roll: Roll }): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const { state } = desk;
  const { against, lead, assistant } = roll;
  if (against.type === 'test') {
    const { pips, passed } = testScore(state, roll, against);
    return (
      <p className="ab-verdict" role="status">
        <strong className={passed ? 'good' : 'bad'}>{t(passed ? 'passes' : 'fails')}</strong>
        {t('pipsOf', { pips, needed: against.difficulty })}
      </p>
    );
  }
  const { needed, armor, level } = termsOf(state, roll, against);
  const { pips, damage, hits, killed, died, assistantDamage } = fightScore(state, roll, against);
  const wound = (seat: number, points: number) => {
    const rads = survivorIn(state, seat).gear.radsHeal ? 0 : radsWith(against.enemy, points);
    return t(rads > 0 ? 'takesRads' : 'takes', { who: survivorName(desk, seat), damage: points, rads });
  };
  return (
    <p className="ab-verdict" role="status">
      <strong className={killed ? 'good' : 'bad'}>
        {t(killed ? 'kills' : died ? 'isKilled' : 'misses', { who: survivorName(desk, lead.seat) })}
      </strong>
      <span>{t('hitsOf', { hits, needed })}</span>
      <span>
        {wound(lead.seat, damage)} <span className="soft">{t('blow', { pips, armor, level })}</span>
      </span>
      {assistant && <span>{wound(assistant.seat, assistantDamage)}</span>}
    </p>
  );
}

function Boosts({ roll, roles }: { roll: Roll; roles: Role[] }): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const fighting = roll.against.type === 'fight';
  const boost = (figure: 'score' | 'armor', name: string) => (
    <Count name={name} value={roll[figure]} most={MOST.figure} entry={(by) => ({ do: 'boost', figure, by })} />
  );
  return (
    <details>
      <summary>{t('boosts')}</summary>
      <div className="stack tight">
        {roles.map((role) => {
          const { seat, granted } = handIn(desk.state, role);
          const name = t('granted', { who: survivorName(desk, seat) });
          return (
            <Count
              key={role}
              name={name}
              value={granted}
              most={MOST.figure}
              entry={(by) => ({ do: 'grant', role, by })}
            />
          );
        })}
        {boost('score', t(fighting ? 'extraHits' : 'extraPips'))}
        {fighting && boost('armor', t('extraArmor'))}
      </div>
    </details>
  );
}

/** The roll that is on the table, from the throw to its result. */
export function Rolling({ roll, onRolled }: { roll: Roll; onRolled(faces: number[]): void }): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const { state } = desk;
  const { against, lead, assistant, thrown } = roll;
  const who = survivorName(desk, lead.seat);
  const roles: Role[] = assistant ? ['lead', 'assistant'] : ['lead'];
  const over =
    against.type === 'fight' ? enemyName(desk, against.enemy) : t('difficultyOf', { difficulty: against.difficulty });
  const canReroll = roles.some((role) => rerollsLeft(state, roll, handIn(state, role)) > 0);
  return (
    <Slip over={over} title={t(against.type === 'fight' ? 'fightOf' : 'testOf', { who })}>
      {thrown.length > 0 ? (
        <>
          {lead.faces.length === 0 && <Odds roll={roll} />}
          {desk.writable && <Pad roll={roll} onRolled={onRolled} />}
        </>
      ) : (
        <>
          {roles.map((role) => (
            <Hand key={`${role} ${adviceFor(state, roll, role)}`} roll={roll} role={role} />
          ))}
          <Verdict roll={roll} />
          {canReroll && (
            <div className="stack tight">
              <h3 className="label">{t('withRerolls')}</h3>
              <Odds roll={roll} />
            </div>
          )}
          <Boosts roll={roll} roles={roles} />
        </>
      )}
    </Slip>
  );
}
