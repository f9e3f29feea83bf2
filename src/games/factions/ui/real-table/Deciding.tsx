import { type ReactNode, useState } from 'react';
import { distinct } from '../../../../engine/lists.ts';
import { translator } from '../../../../text/phrases.ts';
import { Action } from '../../../../ui/Action.tsx';
import { offered } from '../../../../ui/deciding.ts';
import { useText } from '../../../../ui/preferences.ts';
import { Bar } from '../../../../ui/real-table/Bar.tsx';
import { grantOf } from '../../rules/act.ts';
import type { Decision } from '../../rules/game.ts';
import { idsOf, inPlay, isExhausted, modelAt, seatOf, tokensOf } from '../../rules/models.ts';
import type { Attack, Move } from '../../rules/options.ts';
import { sideName, sourceName, sourceText } from '../../text/names.ts';
import { Answer } from '../bar/Answer.tsx';
import { DiceInHand } from '../bar/DiceInHand.tsx';
import { Leaving } from '../bar/Leaving.tsx';
import { groupedUses, OfferCard, Offers } from '../bar/Offers.tsx';
import { Nexts, Picks } from '../bar/Picks.tsx';
import { questionOf } from '../bar/question.ts';
import { SecretAnswers, Shop } from '../bar/Secrets.tsx';
import { bearingName } from '../board/Bearings.tsx';
import { armedUses, isOverlooked } from '../board/taps.ts';
import { BOARD } from '../board/text.ts';
import { isActing, type Seated, useTable } from '../table-context.ts';
import { Acting, Actor } from './Acting.tsx';
import { Attacking } from './Attacking.tsx';
import { useCompanion } from './context.ts';
import { FactsSheet } from './Facts.tsx';
import { Moving } from './Moving.tsx';
import { News } from './News.tsx';
import { Placing } from './Placing.tsx';
import { Asking, BackButton, PieceCard, PieceToggles } from './parts.tsx';
import { SoloOrder, useOrders } from './SoloOrders.tsx';
import { COMPANION } from './text.ts';

/** The screen's words will do, but for those that speak of its board. */
function wordsOf(seated: Seated, decision: Decision): [sentence: string, hint?: string | undefined] {
  const t = translator(COMPANION, seated.language);
  const { topic, source, amount = 0 } = decision.about;
  const values = {
    source: source ? sourceName(seated, source) : '',
    amount,
    attacker: sideName(seated, seated.state.attacker),
  };
  const why = source && !source.startsWith('objectives/') ? sourceText(seated, source) : undefined;
  const acting = offered(seated, 'attack').length > 0 ? 'act' : 'act.peaceful';
  switch (topic) {
    case 'turn':
      return offered(seated, 'activate').length > 0 ? [t('turn')] : [questionOf(seated, decision)[0]];
    case 'act':
      return [
        t(grantOf(seated.state)?.controller === undefined ? acting : 'act.controlled'),
        why && `${values.source}: ${why}`,
      ];
    case 'corner':
    case 'edge':
      return [t(source === 'rules/reserves' ? 'corner.reserves' : topic, values), t('compass')];
    case 'retarget':
    case 'move':
    case 'reposition':
    case 'model':
    case 'secret':
      return [t(topic, values), why];
    default:
      return questionOf(seated, decision);
  }
}

/** The whole crew, so that each card keeps its place. Those that cannot act are dimmed. */
function Activations({ seat }: { seat: number }): ReactNode {
  const seated = useTable();
  const t = useText(COMPANION);
  const { answer } = useCompanion();
  const options = offered(seated, 'activate');
  const own = idsOf(inPlay(seated).filter((model) => model.side === seat && seatOf(seated, model) === seat));
  return (
    <>
      <div className="ft-cards">
        {distinct([...own, ...options.map(({ model }) => model)]).map((id) => {
          const option = options.find(({ model }) => model === id);
          const refusal = t(isExhausted(modelAt(seated, id)) ? 'exhausted' : 'cannotAct');
          const refused = option ? undefined : ({ refusal, rule: 'FF-TURN-2' } as const);
          return (
            <PieceCard key={id} id={id} verb="activate" refused={refused} onClick={() => option && answer(option)} />
          );
        })}
      </div>
      <div className="ft-deeds">
        <Offers />
      </div>
    </>
  );
}

function Movers({ decision, onOpen }: { decision: Decision; onOpen(option: Move): void }): ReactNode {
  const t = useText(COMPANION);
  const { answer } = useCompanion();
  const moves = offered({ decision }, 'move');
  const [first] = moves;
  return (
    <>
      <div className="ft-cards">
        {moves.map((option) => (
          <PieceCard key={option.model} id={option.model} verb="way" onClick={() => onOpen(option)} />
        ))}
      </div>
      {first && decision.about.source === 'rules/orders' && (
        <Bar>
          <Action verb="move" primary onClick={() => answer({ ...first, touching: [], all: true })}>
            {t('allMoved')}
          </Action>
        </Bar>
      )}
    </>
  );
}

/** They lie as they do on the board. */
function Corners(): ReactNode {
  const seated = useTable();
  const t = useText(BOARD);
  return (
    <div className="ft-corners">
      {offered(seated, 'pick').map((option) => (
        <div key={option.amount} style={{ gridArea: `corner-${option.amount}` }}>
          <Answer option={option}>{bearingName(t, 'corner', option.amount ?? 0)}</Answer>
        </div>
      ))}
    </div>
  );
}

function Secret({ decision }: { decision: Decision }): ReactNode {
  const seated = useTable();
  return (
    <>
      {!isOverlooked(seated) && (
        <PieceToggles
          name={sourceName(seated, decision.about.source ?? '')}
          pieces={idsOf(tokensOf(seated, 'objective'))}
          chosen={seated.intent.real}
          onChange={(real) => seated.intend({ real: real.slice(-2) })}
        />
      )}
      <Bar>
        <SecretAnswers />
      </Bar>
    </>
  );
}

function Choices({ decision, onOpen }: { decision: Decision; onOpen(option: Attack | Move): void }): ReactNode {
  const seated = useTable();
  const { topic, model } = decision.about;
  if (topic === 'window' || seated.intent.source !== null) {
    return groupedUses(topic === 'window' ? offered(seated, 'use') : armedUses(seated)).map(([source, uses]) => (
      <OfferCard key={source} source={source} uses={uses} />
    ));
  }
  if (topic === 'turn') return <Activations seat={decision.seat} />;
  if (isActing(decision) && model !== undefined) return <Acting model={model} onOpen={onOpen} />;
  if (topic === 'secret') return <Secret decision={decision} />;
  if (topic === 'move' || topic === 'reposition') return <Movers decision={decision} onOpen={onOpen} />;
  if (topic === 'corner') return <Corners />;
  return (
    <div className="ft-deeds">
      <Nexts />
      <Picks decision={decision} />
    </div>
  );
}

/** What ends, declines or takes back the choice. */
function Exits({ decision }: { decision: Decision }): ReactNode {
  const { intent, intend } = useTable();
  if (intent.source !== null) return <BackButton onClick={() => intend({ source: null, subject: null })} />;
  return <Leaving decision={decision} isExpected={decision.about.topic !== 'turn'} />;
}

/** One decision of the battle's own. Give it the prompt's id as its key. */
export function Deciding({ decision }: { decision: Decision }): ReactNode {
  const seated = useTable();
  const [opened, setOpened] = useState<Attack | Move>();
  const orders = useOrders(decision);
  const [skipped, setSkipped] = useState(0);
  const { show } = useCompanion();
  const open = (option?: Attack | Move) => {
    setOpened(option);
    show();
  };
  const { topic, facts, model } = decision.about;
  const [place] = offered(seated, 'place');
  if (opened?.do === 'attack') return <Attacking option={opened} onBack={() => open()} />;
  if (opened) return <Moving option={opened} exit={<BackButton onClick={() => open()} />} />;
  const order = orders[skipped];
  if (order) {
    const skip = (count: number) => {
      setSkipped(count);
      show();
    };
    return (
      <SoloOrder
        key={skipped}
        {...{ decision, order }}
        onOpen={open}
        onNext={() => skip(skipped + 1)}
        onOverrule={() => skip(orders.length)}
      />
    );
  }
  if (topic === 'buy') return <Shop decision={decision} />;
  // Before a new Action, what came of the last one is the first thing to know.
  const isNewsFirst = topic === 'turn' || topic === 'act';
  const words = facts || place ? undefined : wordsOf(seated, decision);
  return (
    <>
      {isNewsFirst && <News />}
      {facts && <FactsSheet asked={facts} />}
      {place && <Placing decision={decision} first={place} />}
      {words && (
        <>
          <Asking hint={words[1]}>{words[0]}</Asking>
          {isActing(decision) && model !== undefined && <Actor model={model} />}
          <DiceInHand decision={decision} />
          <Choices decision={decision} onOpen={open} />
        </>
      )}
      {!isNewsFirst && <News />}
      <Bar>
        <Exits decision={decision} />
      </Bar>
    </>
  );
}
