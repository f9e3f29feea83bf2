import type { ReactNode } from 'react';
import { sum } from '../../../../engine/lists.ts';
import { listOf, translator } from '../../../../text/phrases.ts';
import { Banner, EndingStage } from '../../../../ui/Ending.tsx';
import { LuckChart } from '../../../../ui/luck/LuckChart.tsx';
import { Gain } from '../../content/cards.ts';
import type { GameEvent } from '../../rules/events.ts';
import { SIDES, type Side, totalOf } from '../../rules/fields.ts';
import { partyOf } from '../../rules/models.ts';
import { hasNobodyLeft } from '../../rules/standing.ts';
import { diceRecordOf } from '../../text/luck.ts';
import { doseNames, gainName, isLoss, modelName, type Reading, sideName, sourceName } from '../../text/names.ts';
import { storyOf } from '../../text/story.ts';
import { Score } from './Briefing.tsx';
import { Portrait, statusName } from './parts.tsx';
import { PANELS } from './text.ts';

interface Props {
  reading: Reading;
  /** The whole battle's. */
  events: readonly GameEvent[];
  /** The sides that nobody at this screen played. */
  others?: readonly number[];
  fileActions?: ReactNode;
  /** In place of playing again, for a battle that is part of a campaign. */
  wayBack?: ReactNode;
}

function Spoils({ reading, events, side }: Props & { side: Side }): ReactNode {
  const t = translator(PANELS, reading.language);
  const own = events.filter((event) => event.side === side);
  const named = (lost: boolean) =>
    Gain.options.flatMap((kind) => {
      const amounts = own.flatMap(({ type, value, amount = 0 }) =>
        type === 'gain' && value === kind && isLoss(kind, amount) === lost ? [amount] : [],
      );
      return amounts.length > 0 ? [gainName(reading, kind, sum(amounts))] : [];
    });
  const doses = own.flatMap(({ type, value = '', amount }) => (type === 'chem' && amount ? [value] : []));
  const lines = [
    ['gains', named(false)],
    ['losses', named(true)],
    ['found', doseNames(reading, doses)],
  ] as const;
  return lines.map(
    ([key, items]) => items.length > 0 && <p key={key}>{t(key, { what: listOf(items, reading.language) })}</p>,
  );
}

function Fallen({ reading, side }: { reading: Reading; side: Side }): ReactNode {
  const lost = reading.state.models.filter((model) => model.side === side && ['out', 'fled'].includes(model.status));
  if (lost.length === 0) return <p className="soft">{translator(PANELS, reading.language)('unscathed')}</p>;
  return lost.map((model) => (
    <p key={model.id} className="question ff-fallen">
      <Portrait model={model} />
      <span className="grow">{modelName(reading, model)}</span>
      <span className="label">{statusName(reading, model)}</span>
    </p>
  ));
}

/** The result, as a sheet over the board. */
export function Ending(props: Props): ReactNode {
  const { reading, events, others = [], fileActions, wayBack } = props;
  const t = translator(PANELS, reading.language);
  const { outcome, objective, round, retreating } = reading.state;
  if (!outcome) return null;
  const { winner, end } = outcome;
  const totals = SIDES.map((side) => totalOf(partyOf(reading, side).points));
  const score = (winner === 1 ? totals.toReversed() : totals).join(':');
  const ended = SIDES.filter((side) => (end === 'retreat' ? side === retreating : hasNobodyLeft(reading, side)));
  const who = ended.map((side) => sideName(reading, side));
  const isWon = winner !== null && (!others.includes(winner) || others.length === SIDES.length);

  return (
    <EndingStage
      name={sourceName(reading, `objectives/${objective}`)}
      game="factions"
      again={t('playAgain')}
      {...{ fileActions, wayBack }}
    >
      <Banner
        title={winner === null ? t('draw') : t('victory', { side: sideName(reading, winner) })}
        won={isWon}
        drawn={winner === null}
      >
        {t(`end.${end}`, { score, round, side: listOf(who, reading.language) })}
      </Banner>
      <div className="ff-results small">
        {SIDES.map((side) => (
          <section key={side} className={`stack tight ff-aims ff-side-${side}`}>
            <Score reading={reading} side={side} />
            <Spoils {...props} side={side} />
            <Fallen reading={reading} side={side} />
          </section>
        ))}
      </div>
      {reading.state.vouched && reading.state.mode === 'reach' && winner !== null && (
        <p className="soft small">{t('campaignPays')}</p>
      )}
      <LuckChart record={diceRecordOf(reading, events)} />
      <section className="stack tight small">
        <h3 className="label">{t('story')}</h3>
        {[...storyOf(reading, events).entries()].map(([index, line]) => (
          <p key={index}>{line}</p>
        ))}
      </section>
    </EndingStage>
  );
}
