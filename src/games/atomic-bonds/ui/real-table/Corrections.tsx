import { type ReactNode, useState } from 'react';
import { at, range } from '../../../../engine/lists.ts';
import type { RuleId } from '../../../../text/rule-id.ts';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { CorrectionSheet } from '../../../../ui/real-table/CorrectionSheet.tsx';
import { useDraft } from '../../../../ui/real-table/draft.ts';
import { Stepper } from '../../../../ui/real-table/Stepper.tsx';
import { FACTIONS } from '../../content/terms.ts';
import { survivorIn } from '../../real-table/books.ts';
import type { Correction } from '../../real-table/corrections.ts';
import { facesFor } from '../../real-table/roll.ts';
import { seatInTurn } from '../../real-table/round.ts';
import { GOALS_REVEALED, MOST, Role, Survivor } from '../../real-table/state.ts';
import { goalName, survivorName, word } from '../../real-table/text/names.ts';
import { CAMP_TOKENS, TRACK_LENGTH } from '../../rules/fields.ts';
import { DIE_SIDES } from '../../rules/scoring.ts';
import { turnOrder } from '../../rules/team.ts';
import { Die } from '../DieFaces.tsx';
import { Keys, LetterKeys, Who } from './controls.tsx';
import { useDesk } from './desk.ts';
import { TEXT } from './text.ts';

const MOST_ROUNDS = 999;

function SurvivorFields({ seat }: { seat: number }): ReactNode {
  const desk = useDesk();
  const { card: _card, traits: _traits, gear, ...booked } = survivorIn(desk.state, seat);
  const [values, change, set] = useDraft(booked);
  const { letters, peg } = values;
  const figure = (field: 'hp' | 'rads' | 'caps' | 'levels', most: number, rule?: RuleId) => (
    <Stepper
      name={word(desk, `field.${field}`)}
      value={values[field]}
      {...{ most, rule }}
      onChange={(value) => set({ [field]: value })}
    />
  );
  const choice = <Field extends 'mutation' | 'status'>(field: Field, options: readonly Survivor[Field][]) => (
    <Keys
      name={word(desk, `field.${field}`)}
      size="roomy"
      values={options}
      chosen={[values[field]]}
      onPick={(value) => set({ [field]: value })}
    >
      {(value: Survivor['mutation' | 'status']) => word(desk, `value.${value}`)}
    </Keys>
  );
  return (
    <CorrectionSheet
      title={survivorName(desk, seat)}
      onApply={change && (() => desk.apply({ of: 'survivor', seat, change }))}
      onClose={() => desk.open(null)}
    >
      {figure('hp', gear.maxHp, 'AB-HP-1')}
      {figure('rads', TRACK_LENGTH, 'AB-HP-1')}
      {figure('caps', MOST.count)}
      {figure('levels', MOST.figure)}
      <LetterKeys
        name={word(desk, 'field.letters')}
        value={letters}
        onChange={(to) => to.length > 0 && set({ letters: to, peg: peg && to.includes(peg) ? peg : null })}
      />
      <Keys name={word(desk, 'field.peg')} values={[null, ...letters]} chosen={[peg]} onPick={(to) => set({ peg: to })}>
        {(letter) => letter ?? <small>{word(desk, 'value.start')}</small>}
      </Keys>
      {choice('mutation', Survivor.shape.mutation.options)}
      {choice('status', Survivor.shape.status.options)}
    </CorrectionSheet>
  );
}

function TableFields(): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const { round, power, lastSpace, goalsRequired, camps, campsInHand, first, loyal } = desk.state;
  const turn = seatInTurn(desk.state) ?? null;
  const [values, change, set] = useDraft({
    round,
    power,
    lastSpace,
    goalsRequired,
    camps,
    campsInHand,
    first,
    loyal,
    turn,
  });
  const figure = (
    field: Exclude<keyof typeof values, 'first' | 'loyal' | 'turn'>,
    least: number,
    most: number,
    rule?: RuleId,
  ) => (
    <Stepper
      name={word(desk, `field.${field}`)}
      {...{ least, most, rule }}
      value={values[field]}
      onChange={(value) => set({ [field]: value })}
    />
  );
  const seats = turnOrder(desk).sort();
  return (
    <CorrectionSheet
      title={t('theTable')}
      onApply={change && (() => desk.apply({ of: 'table', change }))}
      onClose={() => desk.open(null)}
    >
      {figure('round', 1, MOST_ROUNDS)}
      {figure('power', 0, values.lastSpace, 'AB-COOP-7')}
      {figure('lastSpace', Math.max(2, values.power), MOST.lastSpace)}
      {figure('goalsRequired', 1, GOALS_REVEALED, 'AB-COOP-2')}
      {figure('camps', 0, CAMP_TOKENS - values.campsInHand, 'AB-TRAVEL-1')}
      {figure('campsInHand', 0, CAMP_TOKENS - values.camps, 'AB-TRAVEL-1')}
      <Keys
        name={word(desk, 'field.turn')}
        size="broad"
        values={[...seats, null]}
        chosen={[values.turn]}
        onPick={(to) => set({ turn: to })}
      >
        {(seat) => (seat === null ? word(desk, 'value.roundEnd') : <Who seat={seat} />)}
      </Keys>
      <Keys
        name={word(desk, 'field.first')}
        size="broad"
        values={seats}
        chosen={[values.first]}
        onPick={(to) => set({ first: to })}
      >
        {(seat) => <Who seat={seat} />}
      </Keys>
      <Keys
        name={word(desk, 'field.loyal')}
        size="broad"
        values={FACTIONS}
        chosen={[values.loyal]}
        onPick={(to) => set({ loyal: to })}
      >
        {(faction) => word(desk, `faction.${faction}`)}
      </Keys>
    </CorrectionSheet>
  );
}

/** Each die of the roll can be turned to any face, which also serves a card that sets one. */
function RollFields(): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const { state } = desk;
  return Role.options.flatMap((role) =>
    [...(state.roll?.[role]?.faces.entries() ?? [])].map(([die, shown]) => (
      <Keys
        key={`${role}${die}`}
        name={t(`die.${role}`, { number: die + 1 })}
        values={range(DIE_SIDES)}
        chosen={[shown]}
        onPick={(face) => face !== shown && desk.correct({ of: 'die', role, die, face })}
      >
        {(face) => <Die face={at(facesFor(state, role), face)} />}
      </Keys>
    )),
  );
}

export function Corrections(): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const { state } = desk;
  const [subject, setSubject] = useState<number | 'table'>();
  if (subject === 'table') return <TableFields />;
  if (subject !== undefined) return <SurvivorFields seat={subject} />;
  const key = (label: string, correction: Correction) => (
    <button
      key={JSON.stringify(correction)}
      type="button"
      className="button"
      onClick={() => {
        desk.correct(correction);
        desk.open(null);
      }}
    >
      {label}
    </button>
  );
  return (
    <Dialog title={t('correct')} onClose={() => desk.open(null)}>
      <RollFields />
      {state.roll && key(t('callOff'), { of: 'roll' })}
      <Keys<number | 'table'>
        name={t('whatIsWrong')}
        size="broad"
        values={[...range(state.survivors.length), 'table']}
        chosen={[]}
        onPick={setSubject}
      >
        {(each) => (each === 'table' ? t('theTable') : <Who seat={each} />)}
      </Keys>
      {state.goals.map(
        ({ terms, done }, index) =>
          (done || terms) &&
          key(t(done ? 'reopenGoal' : 'closeGoal', { goal: goalName(desk, index, terms) }), {
            of: 'goal',
            index,
            done: !done,
          }),
      )}
      <button type="button" className="button" onClick={() => desk.open({ for: 'faces' })}>
        {t('facesTitle')}
      </button>
      <p className="small soft">{t('correctElsewhere')}</p>
    </Dialog>
  );
}
