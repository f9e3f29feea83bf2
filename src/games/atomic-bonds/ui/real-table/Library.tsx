import { type ReactNode, useState } from 'react';
import { same } from '../../../../engine/json.ts';
import { range } from '../../../../engine/lists.ts';
import { useText } from '../../../../ui/preferences.ts';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import { whereIs } from '../../real-table/library.ts';
import { DECKS, LAST_CARD, type State, type Whereabouts } from '../../real-table/state.ts';
import { cardName, placeName } from '../../real-table/text/names.ts';
import { readNumbers } from './card-numbers.ts';
import { Enter, Keys } from './controls.tsx';
import { useDesk } from './desk.ts';
import { TEXT } from './text.ts';

const STAGED: Whereabouts = { in: 'staged' };
const TRASHED: Whereabouts = { in: 'trashed' };
const IN_DECKS = DECKS.map((deck): Whereabouts => ({ in: 'deck', deck }));
const TYPED_LENGTH = 100;

function hands({ survivors }: State): Whereabouts[] {
  return range(survivors.length).map((seat) => ({ in: 'held', seat }));
}

function Moves({ numbers, onMoved }: { numbers: number[]; onMoved(): void }): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const { state } = desk;
  const move = (to: Whereabouts, label = placeName(desk, to), primary = false) => {
    const moving = numbers.filter((number) => !same(whereIs(state, number), to));
    return (
      <Enter
        key={label}
        entry={{ do: 'cards', numbers: moving.length > 0 ? moving : numbers, to }}
        primary={primary}
        after={onMoved}
      >
        {label}
      </Enter>
    );
  };
  const fresh = numbers.every((number) => whereIs(state, number).in === 'library');
  return (
    <section className="paper ab-slip stack">
      <div role="status">
        {numbers.map((number) => (
          <p key={number} className="ab-found">
            <strong>{cardName(number)}</strong> {placeName(desk, whereIs(state, number))}
          </p>
        ))}
      </div>
      {!fresh && (
        <p className="small soft">
          {t('notInLibrary')}
          <RuleMark rule="AB-LIB-2" />
        </p>
      )}
      <div className="ab-keys roomy">
        {move(STAGED, t('stage'), fresh)}
        {move(TRASHED, t('trash'), !fresh)}
        {move({ in: 'library' }, t('putBack'))}
      </div>
      <fieldset>
        <legend className="label">{t('addTo')}</legend>
        <div className="ab-keys roomy">{IN_DECKS.map((deck) => move(deck))}</div>
      </fieldset>
      <div className="ab-keys broad">{hands(state).map((hand) => move(hand))}</div>
    </section>
  );
}

/** Where each numbered card is. Type or tap a number to find it, and one more tap moves it. */
export function Library(): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const { state } = desk;
  const [typed, setTyped] = useState('');
  const { numbers, strays } = readNumbers(typed);
  const pick = (number: number) =>
    setTyped(
      (numbers.includes(number) ? numbers.filter((each) => each !== number) : [...numbers, number])
        .map(cardName)
        .join(' '),
    );
  return (
    <div className="stack">
      <label className="stack tight ab-search">
        <span className="label">{t('cardNumber')}</span>
        <input
          type="text"
          inputMode="decimal"
          autoComplete="off"
          placeholder={t('cardExample')}
          value={typed}
          maxLength={TYPED_LENGTH}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      {strays.length > 0 && (
        <p className="bad small" role="alert">
          {t('noSuchCard', { typed: strays.join(', '), last: LAST_CARD })}
        </p>
      )}
      {numbers.length > 0 && strays.length === 0 && <Moves numbers={numbers} onMoved={() => setTyped('')} />}
      <div className="stack ab-shelves">
        {[STAGED, ...IN_DECKS, ...hands(state), TRASHED].map((place) => {
          const there = state.cards.filter(({ at }) => same(at, place)).map(({ number }) => number);
          const name = placeName(desk, place);
          return (
            there.length > 0 && (
              <Keys key={name} name={name} values={there} chosen={numbers} onPick={pick}>
                {cardName}
              </Keys>
            )
          );
        })}
      </div>
      <p className="small soft">{t('restInLibrary')}</p>
    </div>
  );
}
