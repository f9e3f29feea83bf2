import type { ReactNode } from 'react';
import type { RuleId } from '../../../../text/rule-id.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { Stepper } from '../../../../ui/real-table/Stepper.tsx';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import { survivorIn } from '../../real-table/books.ts';
import { seatInTurn } from '../../real-table/round.ts';
import { MOST } from '../../real-table/state.ts';
import { survivorName, word } from '../../real-table/text/names.ts';
import { TRACK_LENGTH } from '../../rules/fields.ts';
import { xpToLevel } from '../../rules/letters.ts';
import { term } from '../../text/terms.ts';
import { CARD_ICONS, ICONS } from '../icons.ts';
import { HealthTrack, LetterTrack } from '../Tracks.tsx';
import { Count, Enter, Who } from './controls.tsx';
import { useDesk, whyNot } from './desk.ts';
import { TEXT } from './text.ts';

/** No rule takes XP away, so a step back is a correction. */
function Experience({ seat }: { seat: number }): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const survivor = survivorIn(desk.state, seat);
  const xp = survivor.letters.length + 1 - xpToLevel(survivor);
  const gain = { do: 'xp', seat, by: 1 } as const;
  const change = (to: number) =>
    to > xp
      ? desk.enter(gain)
      : desk.correct({ of: 'survivor', seat, change: { peg: survivor.letters[to - 1] ?? null } });
  return <Stepper name={t('xp')} value={xp} most={xp + 1} whyNot={() => whyNot(desk, gain)} onChange={change} />;
}

function Controls({ seat }: { seat: number }): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const survivor = survivorIn(desk.state, seat);
  const { hp, rads, caps, gear, traits, mutation } = survivor;
  const count = (figure: 'hp' | 'rads' | 'caps', value: number, most: number, rule?: RuleId) => (
    <Count name={word(desk, `field.${figure}`)} {...{ value, most, rule }} entry={(by) => ({ do: figure, seat, by })} />
  );
  const weapon = gear.weapon.join(' ') || word(desk, 'value.none');
  return (
    <div className="ab-board-body stack">
      <div className="ab-counts">
        {count('hp', hp, gear.maxHp, 'AB-HP-1')}
        {count('rads', rads, TRACK_LENGTH)}
        <Experience seat={seat} />
        {count('caps', caps, MOST.count)}
      </div>
      <div className="row">
        <div className="stack tight grow">
          <LetterTrack survivor={survivor} />
          <p className="chips">
            <span className="chip">
              <Icon shape={ICONS.armor} name={word(desk, 'field.armor')} />
              {gear.armor}
            </span>
            <span className="chip">
              <Icon
                shape={gear.ranged ? CARD_ICONS.weapon : ICONS.melee}
                name={word(desk, gear.ranged ? 'field.ranged' : 'field.weapon')}
              />
              {weapon}
            </span>
            {traits.map((trait) => (
              <span key={trait} className="chip">
                {term(desk.language, `trait.${trait}`)}
              </span>
            ))}
            {mutation !== 'facedown' && <span className="chip">{t('mutated')}</span>}
          </p>
        </div>
        <div className="ab-board-keys">
          <Enter entry={{ do: 'camp', seat }} shape={ICONS.rest} tip={t('campTip')}>
            {t('camp')}
          </Enter>
          <button
            type="button"
            className="button"
            disabled={!desk.writable}
            onClick={() => desk.open({ for: 'gear', seat })}
          >
            <Icon shape={ICONS.pack} />
            {t('gear')}
          </button>
        </div>
      </div>
    </div>
  );
}

/** On a phone, only the board in focus shows its keys. */
export function Boards({ focus, onFocus }: { focus: number; onFocus(seat: number): void }): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const { state } = desk;
  return (
    <div className="ab-boards">
      {[...state.survivors.entries()].map(([seat, { card, hp, rads, gear, status }]) => (
        <section
          key={card}
          className="ab-survivor stack tight"
          aria-label={survivorName(desk, seat)}
          aria-current={seat === focus}
          style={{ borderLeftColor: `var(--seat-${seat})` }}
        >
          <h2>
            <button type="button" className="ab-board-head" aria-pressed={seat === focus} onClick={() => onFocus(seat)}>
              <Who seat={seat} />
              {state.first === seat && state.survivors.length > 1 && (
                <Icon shape={ICONS.first} name={word(desk, 'field.first')} />
              )}
              {seatInTurn(state) === seat && <span className="chip ab-in-turn">{t('inTurn')}</span>}
              <span className="grow" />
              <span className="amount bad">
                <Icon shape={ICONS.health} name={word(desk, 'field.hp')} />
                {hp}
              </span>
              <span className="amount rad">
                <Icon shape={ICONS.rads} name={word(desk, 'field.rads')} />
                {rads}
              </span>
            </button>
          </h2>
          <HealthTrack hp={hp} rads={rads} most={gear.maxHp} mutates />
          {status === 'eliminated' ? (
            <p className="bad">
              {word(desk, 'value.eliminated')}
              <RuleMark rule="AB-HP-3" />
            </p>
          ) : (
            <Controls seat={seat} />
          )}
        </section>
      ))}
    </div>
  );
}
