import { memo, type ReactNode } from 'react';
import { INCH, type Point } from '../../../../battlefield/measure.ts';
import { leaning, Mat } from '../../../../ui/battlefield/Mat.tsx';
import { offered } from '../../../../ui/deciding.ts';
import { HintLayer } from '../../../../ui/HintLayer.tsx';
import { Ticker } from '../../../../ui/Log.tsx';
import { AIM } from '../../rules/fields.ts';
import { enemiesOf, inPlay } from '../../rules/models.ts';
import type { Option } from '../../rules/options.ts';
import { bodyOf } from '../../rules/space/bodies.ts';
import { terrainOf } from '../../rules/space/terrain.ts';
import { MIDDLE } from '../../rules/space/zones.ts';
import { latestRoll } from '../pacing.ts';
import { EventLine } from '../panels/EventLine.tsx';
import { actorOf, isActing, NO_ATTACK, type Seated, useTable } from '../table-context.ts';
import { hintMarks } from './hint-marks.tsx';
import { Overlay } from './Overlay.tsx';
import { planAt, toolOf } from './plans.ts';
import { chosenShot } from './shots.ts';
import { inHand } from './taps.ts';
import './board.css';

/** A move, and a Hurried one. */
const RULER_MARKS = [
  { length: 8 * INCH, paint: 'var(--range-blue)' },
  { length: 12 * INCH, paint: 'var(--range-orange)' },
  { length: 50 * INCH, paint: 'var(--range-black)' },
];

/** A phone then shows 21″ across, which is most guns' range. */
const LEGIBLE = 0.45;

function frontOf(seated: Seated): Point | undefined {
  const actor = actorOf(seated);
  if (!actor?.at || !isActing(seated.decision) || seated.intent.piece !== null) return undefined;
  return leaning(actor.at, enemiesOf(seated, actor.side));
}

/** Where the attack has fallen that the slip tells of. */
function impactOf({ state, table, intent, decision }: Seated): Point | undefined {
  const isTold = !intent.read && intent.piece === null && (!decision || decision.about.topic === 'turn');
  const [attack] = isTold ? latestRoll(table) : [];
  return attack?.at ?? state.models[attack?.other ?? -1]?.at ?? undefined;
}

function pointOfInterest(seated: Seated): Point {
  const { state, intent, decision } = seated;
  const blow = state.stack.findLast((open) => open.kind === 'attack')?.order.target;
  const ids = [
    intent.piece,
    inHand(seated),
    blow,
    decision?.about.model,
    actorOf(seated)?.id,
    offered(seated, 'activate')[0]?.model,
    offered(seated, 'pick')[0]?.model,
  ];
  const pieces = [...inPlay(seated), ...state.tokens];
  const [latest] = inPlay(seated, state.turn?.side ?? state.initiative);
  return ids.map((id) => pieces.find((piece) => piece.id === id)?.at).find(Boolean) ?? latest?.at ?? MIDDLE;
}

export const Board = memo(function Board(): ReactNode {
  const seated = useTable();
  const { state, table, controls } = seated;
  const tool = toolOf(seated);
  const puts = tool?.do === 'place' || tool?.do === 'build';
  const bodies = [...inPlay(seated), ...state.tokens].map(({ id }) => bodyOf(seated, id));

  const onGround = (point: Point, sure: boolean) => {
    const plan = puts && sure ? planAt(seated, point) : undefined;
    if (plan) controls?.answer(plan.option);
    else if (chosenShot(seated)?.target === AIM) seated.intend({ point });
    else
      seated.intend({
        ...NO_ATTACK,
        point: tool ? point : null,
        piece: null,
        source: null,
        unhurried: false,
        read: true,
      });
  };

  return (
    <>
      <Mat
        field={terrainOf(seated)}
        focus={frontOf(seated) ?? impactOf(seated) ?? pointOfInterest(seated)}
        legible={state.round === 0 ? 0 : LEGIBLE}
        onGround={onGround}
        answers={puts ? tool.do : undefined}
        ruler={{ bodies, marks: RULER_MARKS }}
      >
        {(locate) => (
          <>
            <Overlay locate={locate} />
            <HintLayer draw={(option: Option) => hintMarks(seated, option)} />
          </>
        )}
      </Mat>
      <Ticker
        log={table.log}
        line={(event) => <EventLine reading={seated} event={event} />}
        skips={({ type }) => type === 'blow' || type === 'reason'}
      />
    </>
  );
});
