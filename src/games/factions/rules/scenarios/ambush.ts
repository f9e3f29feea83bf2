import type { Abilities, Ability } from '../abilities/ability.ts';
import { actionOf, canAttack } from '../abilities/kit.ts';
import type { Result } from '../dice.ts';
import { lastForCrew } from '../effects.ts';
import { choose, facesOf, finish, goTo, type Play, roll, type World } from '../flow.ts';
import { type Frame, frame, testOf } from '../frames.ts';
import { idsOf, inPlay, modelAt, modelsAt, partyOf, withStatus } from '../models.ts';
import { DONE, modelPicks, type OptionOf, type Picked } from '../options.ts';
import { deployOf, distancesTo, placeOf } from '../placement.ts';
import { heldFor, holdBack } from '../reserves.ts';
import type { Model } from '../state.ts';
import { gain, spendScouting } from '../stock.ts';
import {
  along,
  championsAmong,
  chooseBearing,
  defenderOf,
  deployAll,
  lossesOf,
  opposite,
  type Scenario,
  scatterOf,
  setZones,
  winnerOf,
  zonesOf,
} from './scenario.ts';

const SOURCE = 'objectives/ambush';
const [INFILTRATE, RETURN_FIRE] = ['rules/infiltrate', 'rules/return-fire'];
const SHOT = { actions: ['open-fire' as const], unsupported: true as const };

function unnamed(world: World, named: readonly number[]): Model[] {
  return withStatus(world, defenderOf(world), 'waiting').filter(({ id }) => !named.includes(id));
}

function enter(world: World, models: readonly Model[]): Frame {
  const inside = zonesOf(world, defenderOf(world)).map((zone) =>
    zone.shape === 'band' ? { ...zone, inches: 3 } : zone,
  );
  return deployOf(defenderOf(world), SOURCE, models, { inside });
}

function spoil(play: Play, source: string): Frame {
  return placeOf(defenderOf(play), source, 'search', { near: distancesTo(inPlay(play, defenderOf(play)), 1) });
}

const defenderPloys: Abilities = {
  'cached-spoils': {
    on: {
      roundStart: {
        offer: 'ask',
        when: ({ world, side, round }) => round >= 2 && inPlay(world, side).length > 0,
        run(play, cue) {
          lastForCrew(play, cue, 'own-turn');
          return finish(spoil(play, cue.source), spoil(play, cue.source));
        },
      },
    },
    lasting: {
      own: { freeAction: ({ world, model, action }) => action === 'rummage' && world.state.turn?.model === model.id },
    },
  },
};

/** The frame's `pieces` are the models that the Defender has named. */
const setUp: Ability['steps'] = {
  zones(play, _, __, { amount: edge = 1 }: OptionOf<'pick'>) {
    setZones(play, [along(edge, 6)], [along(opposite(edge), 18)]);
    return finish(
      scatterOf(play, SOURCE, 'search', 6, 6, (side) => ({ outside: zonesOf(play, side), edgeGap: 6 }), {
        side: play.state.attacker,
      }),
    );
  },
  name(play, _, { pieces }) {
    const rest = unnamed(play, pieces);
    const champions = pieces.length === 0 ? championsAmong(rest) : [];
    const grunts = modelsAt(play, pieces).filter(({ role }) => role === 'grunt').length;
    const more = grunts < 5 ? modelPicks(rest.filter(({ role }) => role === 'grunt')) : [];
    const options =
      champions.length > 0 ? modelPicks(champions) : pieces.length > 0 || more.length === 0 ? [...more, DONE] : more;
    return choose(
      'named',
      defenderOf(play),
      { topic: 'team', source: SOURCE, amount: champions.length > 0 ? 1 : 5 - grunts },
      options,
    );
  },
  named(play, _, open, answer: Picked) {
    if (answer.do === 'done') return roll('scattered', unnamed(play, open.pieces).length);
    open.pieces.push(answer.model ?? 0);
    return goTo('name');
  },
  scattered(play, _, { pieces }, rolled: number[]) {
    const faces = facesOf(rolled);
    for (const [index, model] of unnamed(play, pieces).entries()) {
      const face = faces[index] ?? 10;
      play.emit({ type: 'dice', model: model.id, source: SOURCE, faces: [face] });
      if (face <= 2) {
        model.status = 'sitting-out';
        play.emit({ type: 'sitOut', model: model.id });
      } else if (face <= 6) holdBack(play, model, SOURCE);
    }
    return goTo('infiltrate', deployAll(play, defenderOf(play), SOURCE));
  },
  infiltrate(play) {
    const side = play.state.attacker;
    const pieces = idsOf(withStatus(play, side, 'waiting'));
    if (partyOf(play, side).scouting < 2 || pieces.length === 0) return finish(deployAll(play, side, SOURCE));
    const site = { apart: distancesTo(inPlay(play, defenderOf(play)), 8) };
    return goTo(
      'infiltrated',
      frame('place', { side, source: INFILTRATE, topic: 'deploy', pieces, site, need: 'optional' }),
    );
  },
  infiltrated(play, _, __, placed: number | null) {
    const side = play.state.attacker;
    if (placed === null) return finish(deployAll(play, side, SOURCE));
    // A model that has moved cannot be Repositioned.
    modelAt(play, placed).moved = true;
    return goTo('infiltrate', ...spendScouting(play, side, 2, INFILTRATE));
  },
};

/** FF-OBJ-6 */
export const ambush: Scenario = {
  rounds: 5,
  attackerWinsTies: true,
  defenderPloys,
  on: {
    layOut: { run: (play) => chooseBearing('zones', play.state.attacker, 'edge', SOURCE, [3, 1]) },
    deployment: { run: () => goTo('name') },
    eve: { run: () => goTo('alert') },
    roundStart: {
      when: ({ world, round }) => round >= 2 && heldFor(world, defenderOf(world), SOURCE).length > 0,
      run(play, { round }) {
        const reserves = heldFor(play, defenderOf(play), SOURCE);
        return round === 2 ? roll('arrive', reserves.length) : finish(enter(play, reserves));
      },
    },
    gameEnd: {
      run(play) {
        const { attacker, round, retreating, outcome } = play.state;
        const defender = defenderOf(play);
        const hasLasted = round > 4 || (round === 4 && outcome?.end !== 'wipe-out' && retreating !== defender);
        gain(play, attacker, 'xp', lossesOf(play, attacker).some(({ leader }) => leader) ? 1 : 0, SOURCE);
        gain(play, defender, 'xp', hasLasted ? 1 : 0, SOURCE);
        gain(play, winnerOf(play) ?? attacker, 'storyActions', 1, SOURCE);
      },
    },
  },
  steps: {
    ...setUp,
    alert(play, cue, { pieces }) {
      const side = defenderOf(play);
      const able =
        pieces.length < 3
          ? inPlay(play, side).filter((model) => !pieces.includes(model.id) && canAttack(cue, model, SHOT))
          : [];
      return choose('alerted', side, { topic: 'model', source: RETURN_FIRE, amount: 3 - pieces.length }, [
        ...modelPicks(able),
        DONE,
      ]);
    },
    alerted(_, __, open, answer: Picked) {
      if (answer.do === 'done') return finish();
      open.amount = answer.model ?? 0;
      open.pieces.push(open.amount);
      return goTo('tested', testOf(open.amount, 2, 'I', RETURN_FIRE));
    },
    tested: (play, _, { amount }, { hits }: Result) =>
      goTo('alert', ...(hits > 0 ? [actionOf(modelAt(play, amount), RETURN_FIRE, SHOT)] : [])),
    arrive(play, _, __, rolled: number[]) {
      const [side, faces] = [defenderOf(play), facesOf(rolled)];
      play.emit({ type: 'dice', side, source: 'rules/reserves', faces });
      return finish(
        enter(
          play,
          heldFor(play, side, SOURCE).filter((_, index) => (faces[index] ?? 0) >= 6),
        ),
      );
    },
  },
  score: (world, side) => [
    { source: 'rules/models-left', amount: inPlay(world, side).length + withStatus(world, side, 'reserve').length },
  ],
};
