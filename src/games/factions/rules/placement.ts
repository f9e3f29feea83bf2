import { copy } from '../../../engine/json.ts';
import { at } from '../../../engine/lists.ts';
import { foeOf, type Side } from './fields.ts';
import { choose, finish, goTo, type Procedure, type World } from './flow.ts';
import { type Frame, type FrameOf, frame, windowAt } from './frames.ts';
import { idsOf, isInPlay, modelAt, modelsAt, tokensOf } from './models.ts';
import { DONE, type OptionOf, type Place, type TokenKind } from './options.ts';
import { forget } from './space/facts.ts';
import { hasSite } from './space/placing.ts';
import type { Site } from './space/terms.ts';
import type { Model } from './state.ts';
import { addToken } from './tokens.ts';

export function distancesTo(pieces: readonly { id: number }[], inches: number): [number, number][] {
  return pieces.map(({ id }) => [id, inches]);
}

/** Puts one piece down. Its result is the piece's id, or null if it was declined or there was no room. */
export function placeOf(
  side: Side,
  source: string,
  piece: number | TokenKind,
  site: Site,
  need: FrameOf<'place'>['need'] = 'possible',
): Frame {
  return frame('place', { side, source, topic: 'place', pieces: [piece], site, need });
}

export function deployOf(side: Side, source: string, models: readonly Model[], site: Site): Frame {
  return frame('deploy', { side, source, models: idsOf(models), site });
}

function hasRoom(world: World, piece: Place['piece'], site: Site): boolean {
  return world.state.layout === null || hasSite(world, { piece, site });
}

/** Our ruling where a site has no room: its distances shrink, and at last any free spot will do. */
function eased(site: Site): Site | undefined {
  if (site.apart?.some(([, inches]) => inches > 0))
    return { ...site, apart: site.apart.map(([piece, inches]) => [piece, Math.max(0, inches - 1)]) };
  const reach = Math.max(0, ...(site.near ?? []).map(([, inches]) => inches));
  if (site.near?.length && reach < 12)
    return { ...site, near: site.near.map(([piece, inches]) => [piece, inches + 1]) };
  return Object.keys(site).length > 0 ? {} : undefined;
}

export const place: Procedure<'place'> = {
  start(play, { side, source, topic, pieces, site: wanted, need }) {
    let site: Site | undefined = wanted;
    let fitting: Place['piece'][] = [];
    // Models that have yet to arrive are all alike to the geometry.
    const areAlike = pieces.every((piece) => typeof piece === 'string' || !isInPlay(modelAt(play, piece)));
    for (; site; site = need === 'required' ? eased(site) : undefined) {
      const tried: Site = site;
      if (areAlike) fitting = hasRoom(play, at(pieces, 0), tried) ? pieces : [];
      else fitting = pieces.filter((piece) => hasRoom(play, piece, tried));
      if (fitting.length > 0) break;
    }
    if (!site) return { result: null };
    const options = fitting.map((piece): Place => ({ do: 'place', piece, site: copy(site) }));
    return choose('placed', side, { topic, source }, need === 'optional' ? [...options, DONE] : options);
  },

  placed(play, open, answer: OptionOf<'place' | 'done'>) {
    if (answer.do === 'done') return { result: null };
    const { side, source } = open;
    const { piece, at: stand = null } = answer;
    const where = stand && { at: { ...stand } };
    if (typeof piece === 'string') {
      const { id } = addToken(play, piece, stand);
      play.emit({ type: 'token', side, other: id, value: piece, source, ...where });
      return { result: id };
    }
    const model = modelAt(play, piece);
    const arrives = !isInPlay(model);
    Object.assign(model, { status: 'in-play', heldBy: null, at: stand });
    forget(play, piece);
    play.emit({ type: arrives ? 'deploy' : 'placed', model: piece, source, ...where });
    open.pieces = [piece];
    return goTo(
      'done',
      arrives ? windowAt('arrived', { model: piece }) : frame('contacts', { model: piece, own: false }),
    );
  },

  done: (_, { pieces }) => ({ result: at(pieces, 0) }),
};

/** Brings models onto the board, one at a time, in their owner's order. */
export const deploy: Procedure<'deploy'> = {
  start(play, { side, source, models, site }) {
    const pieces = idsOf(modelsAt(play, models).filter(({ status }) => status === 'waiting' || status === 'reserve'));
    if (pieces.length === 0) return finish();
    return goTo(
      'placed',
      frame('place', { side, source, topic: 'deploy', pieces, site: copy(site), need: 'required' }),
    );
  },
  placed: (_, __, placed: number | null) => (placed === null ? finish() : goTo('start')),
};

export const scatter: Procedure<'scatter'> = {
  start(play, open) {
    const { side, source, piece, gap } = open;
    if (open.count === 0) return finish();
    const site = copy(at(open.sites, side));
    const apart = [...(site.apart ?? []), ...distancesTo(tokensOf(play, piece), gap)];
    open.count -= 1;
    if (open.alternate) open.side = foeOf(side);
    return goTo(
      'start',
      frame('place', { side, source, topic: 'tokens', pieces: [piece], site: { ...site, apart }, need: 'required' }),
    );
  },
};
