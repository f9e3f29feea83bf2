import { memo, type ReactNode } from 'react';
import { stripOf } from '../../../../battlefield/field.ts';
import { INCH, type Point } from '../../../../battlefield/measure.ts';
import { leaning, Mat } from '../../../../ui/battlefield/Mat.tsx';
import { HintLayer } from '../../../../ui/HintLayer.tsx';
import { Ticker } from '../../../../ui/Log.tsx';
import { COLOURS, type Colour } from '../../content/terms.ts';
import { enemiesOf, findMarker, modelsOnField } from '../../rules/models.ts';
import type { Option } from '../../rules/options.ts';
import { inchesOf } from '../../rules/ranges.ts';
import { bodiesOf, terrainOf } from '../../rules/space/bodies.ts';
import { term } from '../../text/terms.ts';
import { EventLine } from '../EventLine.tsx';
import { InPlay } from '../extras/InPlay.tsx';
import { actorOf, type Seated, useTable } from '../table-context.ts';
import { hintMarks } from './hint-marks.tsx';
import { Overlay } from './Overlay.tsx';
import { planAt, toolOf } from './plans.ts';
import { Slip } from './Slip.tsx';
import './board.css';

const MARKS = COLOURS.map((colour) => ({ length: inchesOf(colour) * INCH, paint: `var(--range-${colour})` }));

/** The fewest colours that reach this far (WW-RNG-1). */
function coloursFor(length: number): Colour[] {
  const colour = COLOURS.find((each) => length <= inchesOf(each) * INCH);
  return colour ? [colour] : ['black', ...coloursFor(length - inchesOf('black') * INCH)];
}

function pointOfInterest(seated: Seated): Point {
  const { state, intent, decision } = seated;
  const piece = intent.piece === null ? undefined : (state.models[intent.piece] ?? findMarker(seated, intent.piece));
  const [first] = decision?.options ?? [];
  const candidate = first && 'model' in first ? state.models[first.model] : undefined;
  const { left, top, right, bottom } = stripOf(terrainOf(seated), state.side === 0 ? 'bottom' : 'top');
  const latest = modelsOnField(seated, state.side)[0]?.at;
  return (
    piece?.at ??
    actorOf(seated)?.at ??
    candidate?.at ??
    (state.round > 0 && latest ? latest : { x: (left + right) / 2, y: (top + bottom) / 2 })
  );
}

function frontOf(seated: Seated): Point | undefined {
  const actor = actorOf(seated);
  if (!actor?.at || seated.decision?.about.topic !== 'act' || seated.intent.piece !== null) return undefined;
  return leaning(actor.at, enemiesOf(seated, actor));
}

export const Board = memo(function Board(): ReactNode {
  const seated = useTable();
  const field = terrainOf(seated);
  const interest = pointOfInterest(seated);
  // The slip lies in a lower corner, where it must not cover the piece that it is about.
  const spared = interest.y > field.height / 3 ? interest : (actorOf(seated)?.at ?? interest);
  const tool = toolOf(seated);
  const ruler = {
    bodies: bodiesOf(seated, [...modelsOnField(seated), ...seated.state.markers]),
    marks: MARKS,
    describe: (length: number) =>
      coloursFor(length)
        .map((colour) => term(seated.language, `colour.${colour}`))
        .join(' + '),
  };

  const onGround = (point: Point, sure: boolean) => {
    const plan = tool?.do === 'deploy' && sure ? planAt(seated, point) : undefined;
    if (plan && !plan.fault) seated.controls?.answer(plan.option);
    else seated.intend({ point: tool ? point : null, ...(tool?.do !== 'deploy' && { piece: null }) });
  };

  return (
    <>
      <Mat
        field={field}
        focus={frontOf(seated) ?? interest}
        onGround={onGround}
        answers={tool?.do === 'deploy' ? 'deploy' : undefined}
        ruler={ruler}
      >
        {(locate) => (
          <>
            <Overlay locate={locate} />
            <HintLayer draw={(option: Option) => hintMarks(seated, option)} />
          </>
        )}
      </Mat>
      <InPlay />
      <Ticker
        log={seated.table.log}
        line={(event) => <EventLine event={event} />}
        skips={({ type }) => type === 'blow'}
      />
      <Slip corner={spared.x < field.width / 2 ? 'right' : ''} />
    </>
  );
});
