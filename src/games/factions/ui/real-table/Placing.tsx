import type { ReactNode } from 'react';
import { same } from '../../../../engine/json.ts';
import { at } from '../../../../engine/lists.ts';
import { Action } from '../../../../ui/Action.tsx';
import { offered } from '../../../../ui/deciding.ts';
import { UI_ICONS } from '../../../../ui/Icon.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { Bar } from '../../../../ui/real-table/Bar.tsx';
import { batchOf } from '../../real-table/answers.ts';
import { SIDES } from '../../rules/fields.ts';
import type { FrameOf } from '../../rules/frames.ts';
import type { Decision } from '../../rules/game.ts';
import type { Place } from '../../rules/options.ts';
import type { Site } from '../../rules/space/terms.ts';
import { pieceName, pieceNames, sideName, sourceName, sourceText, tokenName } from '../../text/names.ts';
import { Answer } from '../bar/Answer.tsx';
import { pathOf, WHOLE } from '../board/Areas.tsx';
import { useTable } from '../table-context.ts';
import { useCompanion } from './context.ts';
import { Asking, PieceCard } from './parts.tsx';
import { siteLines } from './site-words.ts';
import { COMPANION } from './text.ts';

/** The limits in words, and their zones as a sketch of the board, which says nothing more. */
function Where({ site, gap, title }: { site: Site; gap?: number; title?: string }): ReactNode {
  const lines = siteLines(useTable(), site, gap);
  const { inside, outside = [] } = site;
  if (lines.length === 0) return null;
  return (
    <section className="paper ft-paper stack tight">
      {title && <h3>{title}</h3>}
      {(inside || outside.length > 0) && (
        <svg className="ft-sketch" viewBox={`0 0 ${WHOLE.width} ${WHOLE.height}`} aria-hidden>
          <rect {...WHOLE} className={inside ? 'barred' : 'open'} />
          {inside?.map((zone) => (
            <path key={pathOf(zone)} d={pathOf(zone)} className="open" />
          ))}
          {outside.map((zone) => (
            <path key={pathOf(zone)} d={pathOf(zone)} className="barred" />
          ))}
          <text x="50%" y="11%" fontSize={WHOLE.height / 11}>
            N
          </text>
        </svg>
      )}
      <ul className="ft-limits">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

function Scatter({
  batch: { piece, count, gap, sites, alternate },
  seat,
}: {
  batch: FrameOf<'scatter'>;
  seat: number;
}): ReactNode {
  const seated = useTable();
  const t = useText(COMPANION);
  const takesTurns = alternate && count > 0;
  const hints = [
    takesTurns && t('alternate', { side: sideName(seated, seat) }),
    (piece === 'objective' || piece === 'terminal') && t('numbered'),
  ];
  return (
    <>
      <Asking hint={hints.filter(Boolean).join(' ')}>
        {t('scatter', { count: count + 1, token: tokenName(seated, piece) })}
      </Asking>
      {takesTurns && !same(...sites) ? (
        SIDES.map((side) => <Where key={side} site={sites[side]} gap={gap} title={sideName(seated, side)} />)
      ) : (
        <Where site={at(sites, seat)} gap={gap} />
      )}
    </>
  );
}

/** Says where pieces go. All that go under the same limits are confirmed with one tap. */
export function Placing({ decision, first }: { decision: Decision; first: Place }): ReactNode {
  const seated = useTable();
  const t = useText(COMPANION);
  const { answer, isSolo } = useCompanion();
  const places = offered(seated, 'place');
  const batch = batchOf(seated.state);
  const { source = '' } = decision.about;
  const nameOf = ({ piece }: Place) =>
    typeof piece === 'string' ? tokenName(seated, piece) : pieceName(seated, piece);
  const done = (
    <Bar>
      <Action verb="place" primary shape={UI_ICONS.check} onClick={() => answer({ ...first, all: true })}>
        {t('placed')}
      </Action>
    </Bar>
  );
  if (batch?.kind === 'scatter') {
    return (
      <>
        <Scatter batch={batch} seat={decision.seat} />
        {done}
      </>
    );
  }
  const isAll = batch !== undefined || decision.options.length === 1;
  const models = places.flatMap(({ piece }) => (typeof piece === 'number' ? [piece] : []));
  const key = batch ? 'deploy' : isAll ? 'placeOne' : offered(seated, 'done').length > 0 ? 'mayPlace' : 'place';
  const why = source.startsWith('objectives/') ? '' : sourceText(seated, source);
  return (
    <>
      <Asking hint={batch ? pieceNames(seated, models) : why}>
        {t(key, { source: sourceName(seated, source), piece: nameOf(first) })}
      </Asking>
      {isSolo && <p>{t(models.length > 0 ? 'solo.deploy' : 'solo.token')}</p>}
      <Where site={first.site} />
      {isAll ? (
        done
      ) : (
        <div className="ft-cards">
          {places.map((option) =>
            typeof option.piece === 'number' ? (
              <PieceCard key={option.piece} id={option.piece} verb="place" onClick={() => answer(option)} />
            ) : (
              <Answer key={option.piece} option={option}>
                {nameOf(option)}
              </Answer>
            ),
          )}
        </div>
      )}
    </>
  );
}
