import type { ReactNode } from 'react';
import { countOf, distinct } from '../../../../engine/lists.ts';
import { translator } from '../../../../text/phrases.ts';
import { useIsPainted } from '../../../../ui/after-paint.tsx';
import { isNarrow } from '../../../../ui/deciding.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { type Allegiance, NEUTRAL, SIDES, type Side } from '../../rules/fields.ts';
import { engagedWith, idsOf, isExhausted, isInPlay, partyOf } from '../../rules/models.ts';
import { CREW_WORDS } from '../../text/crews.ts';
import { modelName, pieceNames, type Reading, sideName, sourceName } from '../../text/names.ts';
import { PANEL_ICONS } from './icons.ts';
import { type ModelProps, Portrait, SourceChip, statusName, Tracks } from './parts.tsx';
import { PANELS } from './text.ts';

interface Props {
  reading: Reading;
  /** The model to mark, if not the Active one. */
  current?: number | null | undefined;
  /** The sides that no person plays. */
  bots?: readonly number[];
  onPick(model: number): void;
}

function Badges({ reading, model }: ModelProps): ReactNode {
  const t = translator(PANELS, reading.language);
  const foes = idsOf(engagedWith(reading, model));
  const effects = reading.state.effects.filter((effect) => effect.model === model.id);
  const names = distinct(effects.map(({ source }) => sourceName(reading, source)));
  return (
    <>
      {foes.length > 0 && (
        <Icon shape={PANEL_ICONS.engaged} name={t('engaged', { others: pieceNames(reading, foes) })} />
      )}
      {names.length > 0 && <Icon shape={PANEL_ICONS.effect} name={names.join(', ')} />}
    </>
  );
}

function Row({ reading, model, current, onPick }: Props & ModelProps): ReactNode {
  const role = model.leader ? 'leader' : model.role;
  const isGone = !['in-play', 'waiting', 'reserve'].includes(model.status);
  const isIdle = isGone || (isInPlay(model) && isExhausted(model));
  return (
    <li
      className="ff-member-row"
      data-status={model.status}
      data-idle={isIdle}
      aria-current={(current ?? reading.state.turn?.model) === model.id}
    >
      <button type="button" onClick={() => onPick(model.id)}>
        <Portrait model={model} />
        <span className="grow">
          <strong>{modelName(reading, model)}</strong>{' '}
          {role !== 'grunt' && <Icon shape={PANEL_ICONS[role]} name={CREW_WORDS[role][reading.language]} />}
          {model.name.trim() && <span className="ff-class"> {sourceName(reading, `classes/${model.class}`)}</span>}
          <span className="ff-tracks">
            {!isGone && <Tracks reading={reading} model={model} />}
            {isInPlay(model) && <Badges reading={reading} model={model} />}
            {(!isInPlay(model) || model.fatigue > 0) && <span className="label">{statusName(reading, model)}</span>}
          </span>
        </span>
      </button>
    </li>
  );
}

function Rows({ side, ...props }: Props & { side: Allegiance }): ReactNode {
  const models = props.reading.state.models.filter((model) => model.side === side && model.status !== 'absent');
  return (
    <ul className="ff-members">
      {models.map((model) => (
        <Row key={model.id} {...props} model={model} />
      ))}
    </ul>
  );
}

/** All that a crew has to spend. */
function Stock({ reading, side }: { reading: Reading; side: Side }): ReactNode {
  const t = translator(PANELS, reading.language);
  const party = partyOf(reading, side);
  const effects = reading.state.effects.filter((effect) => effect.model === undefined && effect.side === side);
  return (
    <>
      <p className="ff-stock">
        {(['ployTokens', 'caps', 'parts', 'scouting'] as const).map((kind) => {
          const name = t(kind, { count: party[kind] });
          return (
            <span
              key={kind}
              className="amount"
              role="img"
              aria-label={name}
              data-tip={name}
              data-rule={kind === 'ployTokens' ? 'FF-PLOY-1' : 'FF-CREW-6'}
            >
              <Icon shape={PANEL_ICONS[kind === 'ployTokens' ? 'ploy' : kind]} />
              {party[kind]}
            </span>
          );
        })}
      </p>
      <p className="chips">
        {distinct(party.chems).map((id) => (
          <SourceChip key={id} reading={reading} source={`chems/${id}`} icon="chem">
            {` ×${countOf(party.chems, id)}`}
          </SourceChip>
        ))}
        {distinct(effects, ({ source }) => source).map(({ source }) => (
          <SourceChip key={source} reading={reading} source={source} icon="effect" />
        ))}
      </p>
      {party.ploys.length > 0 && (
        <details className="ff-ploys">
          <summary>{t('ploys', { count: party.ploys.length })}</summary>
          <p className="chips">
            {party.ploys.map((id) => (
              <SourceChip key={id} reading={reading} source={`ploys/${id}`} icon="ploy" />
            ))}
          </p>
        </details>
      )}
    </>
  );
}

/** Both crews: every model's condition, and what each crew has to spend. */
export function Crews(props: Props): ReactNode {
  const { reading, bots = [] } = props;
  // A phone shows about one crew, so the other can follow a frame later.
  const sides = useIsPainted(true) || !isNarrow() ? SIDES : SIDES.slice(0, 1);
  const t = translator(PANELS, reading.language);
  return (
    <div className="stack">
      {sides.map((side) => (
        <section key={side} className="stack tight">
          <header className="setting">
            <h2 className={`ff-crew-name ff-side-${side}`}>{sideName(reading, side)}</h2>
            <span className="chips">
              {reading.state.passed === side && !reading.state.outcome && <span className="chip">{t('passed')}</span>}
              {bots.includes(side) && <span className="chip">{t('bot')}</span>}
            </span>
          </header>
          <Stock reading={reading} side={side} />
          <Rows {...props} side={side} />
        </section>
      ))}
      {reading.state.models.some(({ side }) => side === NEUTRAL) && (
        <section className="stack tight">
          <h2 className="ff-crew-name">{sideName(reading, NEUTRAL)}</h2>
          <Rows {...props} side={NEUTRAL} />
        </section>
      )}
    </div>
  );
}
