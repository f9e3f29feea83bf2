import type { ReactNode } from 'react';
import { distinct } from '../../../../engine/lists.ts';
import { Action } from '../../../../ui/Action.tsx';
import { offered } from '../../../../ui/deciding.ts';
import { useText } from '../../../../ui/preferences.ts';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import { ruleOfSource } from '../../reference/links.ts';
import type { OptionOf } from '../../rules/options.ts';
import { pieceName, sourceName, sourceText } from '../../text/names.ts';
import { armedUses, pieceOf } from '../board/taps.ts';
import { NO_ATTACK, useTable } from '../table-context.ts';
import { Answer, Face } from './Answer.tsx';
import { Price } from './Extras.tsx';
import { markOf, variantName } from './labels.ts';
import { BAR } from './text.ts';

type Uses = readonly OptionOf<'use'>[];

export function groupedUses(uses: Uses): [string, Uses][] {
  return distinct(uses.map(({ source }) => source)).map((source) => [
    source,
    uses.filter((use) => use.source === source),
  ]);
}

/** The ways to use one ability: first the piece, which can also be tapped on the board, and then whatever else differs. */
function Ways({ uses }: { uses: Uses }): ReactNode {
  const seated = useTable();
  const t = useText(BAR);
  const narrowed = uses.filter((use) => pieceOf(use) === seated.intent.subject);
  const open = narrowed.length > 0 ? narrowed : uses;
  const pieces = distinct(open.map(pieceOf));
  if (pieces.length === 1) {
    return open.map((use) => (
      <Answer
        key={JSON.stringify(use)}
        option={use}
        primary={open.length === 1}
        tip={sourceText(seated, `chems/${use.value}`) || undefined}
      >
        {(open.length > 1 && variantName(seated, use, open)) || t('use')}
      </Answer>
    ));
  }
  return pieces.map((id) => {
    const [only, second] = open.filter((use) => pieceOf(use) === id);
    const model = seated.state.models[id ?? -1];
    const press = () =>
      second || !only
        ? seated.intend({ subject: id ?? null, source: only?.source ?? null })
        : seated.controls?.answer(only);
    return (
      <Action key={id} verb={second ? 'way' : 'use'} onClick={press}>
        {model && <Face model={model} />}
        {id === undefined ? t('use') : pieceName(seated, id)}
      </Action>
    );
  });
}

/** An ability as a card: its name, its price, its text and the ways to use it. */
export function OfferCard({ source, uses }: { source: string; uses: Uses }): ReactNode {
  const seated = useTable();
  const t = useText(BAR);
  const isFolded = uses.length > 1 && !armedUses(seated).some((use) => use.source === source);
  const [bearer, other] = distinct(uses.map(pieceOf));
  return (
    <div className="ff-offer paper">
      <p className="small">
        <strong>
          {sourceName(seated, source)}
          {bearer !== undefined && other === undefined && ` (${pieceName(seated, bearer)})`}
        </strong>{' '}
        <Price source={source} /> {sourceText(seated, source, uses[0]?.amount)}
        <RuleMark rule={ruleOfSource(seated.content, source)} />
      </p>
      <div className="chips">
        {isFolded ? (
          <Action verb="way" primary onClick={() => seated.intend({ source, subject: null })}>
            {t('choose')}
          </Action>
        ) : (
          <Ways uses={uses} />
        )}
      </div>
    </div>
  );
}

/** What may be used beside a Turn's usual choices. A tap shows its card, so that nothing is spent unread. */
export function Offers({ without }: { without?: string }): ReactNode {
  const seated = useTable();
  return groupedUses(offered(seated, 'use').filter(({ source }) => source !== without)).map(([source]) => (
    <Action
      key={source}
      verb="offer"
      shape={markOf(source)}
      tip={sourceText(seated, source)}
      onClick={() => seated.intend({ ...NO_ATTACK, source, subject: null, piece: null })}
    >
      {sourceName(seated, source)}
    </Action>
  ));
}
