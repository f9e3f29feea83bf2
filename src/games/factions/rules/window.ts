import { distinct } from '../../../engine/lists.ts';
import type { Side } from './fields.ts';
import { choose, goTo, type Next, type Procedure, type World } from './flow.ts';
import type { FrameOf } from './frames.ts';
import { frameFor, INLINE, keyOf, type Offer, offerFor, offersAt, optionOf } from './offers.ts';
import { DONE, type OptionOf } from './options.ts';

type Window = FrameOf<'window'>;

const OFFERS = 'rules/offers';

function openIn(world: World, { moment, closed }: Window): Offer[] {
  const isInline = INLINE.includes(moment.timing);
  return offersAt(world, moment, ({ offer }) => !(offer && isInline)).filter(
    (each) => !closed.includes(keyOf(each)) && !(each.trigger.offer && closed.includes(`${OFFERS}/${each.side}`)),
  );
}

function offeredTo(offers: readonly Offer[], side: Side): Offer[] {
  return offers.filter((each) => each.trigger.offer && each.side === side);
}

function resolve(window: Window, offer: Offer): Next {
  if (!offer.trigger.again) window.closed.push(keyOf(offer));
  return goTo('start', frameFor(offer, window.moment));
}

/** Everything that acts at one time, in the order that the Initiative holder chooses (FF-TURN-4). */
export const window: Procedure<'window'> = {
  start(play, open) {
    const offers = open.cancelled ? [] : openIn(play, open);
    if (offers.length === 0) return { result: open.cancelled };
    const { initiative } = play.state;
    const sides = distinct(offers.filter(({ trigger }) => trigger.offer).map(({ side }) => side));
    const options: OptionOf<'next'>[] = [
      ...offers.filter(({ trigger }) => !trigger.offer).map(({ use, side }) => ({ do: 'next' as const, ...use, side })),
      ...sides
        .sort((a, b) => Number(b === initiative) - Number(a === initiative))
        .map((side) => ({ do: 'next' as const, source: OFFERS, side })),
    ];
    return choose('ordered', initiative, { topic: 'order', timing: open.moment.timing }, options);
  },

  ordered(play, open, { side, ...chosen }: OptionOf<'next'>) {
    const offers = openIn(play, open);
    if (chosen.source !== OFFERS) {
      const due = offerFor(
        offers.filter((each) => each.side === side),
        { ...chosen, do: 'use' },
      );
      return due ? resolve(open, due) : goTo('start');
    }
    open.side = side;
    const { timing, model, other } = open.moment;
    const about = { timing, ...(model !== undefined && { model }), ...(other !== undefined && { other }) };
    return choose('chosen', side, { topic: 'window', ...about }, [...offeredTo(offers, side).map(optionOf), DONE]);
  },

  chosen(play, open, answer: OptionOf<'use' | 'done'>) {
    const offer = answer.do === 'use' ? offerFor(offeredTo(openIn(play, open), open.side), answer) : undefined;
    if (offer) return resolve(open, offer);
    open.closed.push(`${OFFERS}/${open.side}`);
    return goTo('start');
  },
};
