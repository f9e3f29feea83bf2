import { at, range, subsets } from '../../../../engine/lists.ts';
import type { Abilities } from '../abilities/ability.ts';
import { eachOther } from '../abilities/kit.ts';
import { dispel, last } from '../effects.ts';
import { choose, facesOf, finish, goTo, type Play, roll, type World } from '../flow.ts';
import { frame } from '../frames.ts';
import { takeOff } from '../harm.ts';
import { idsOf, modelAt, partyOf, tokenAt, tokensOf, withStatus } from '../models.ts';
import { DONE, modelPicks, type OptionOf, type Picked, picksOf } from '../options.ts';
import { deployOf, distancesTo } from '../placement.ts';
import { heldFor, holdBack } from '../reserves.ts';
import { fact } from '../space/fact.ts';
import { forget, isInZone, thoseMaybeWithin, thoseWhere } from '../space/facts.ts';
import { carry } from '../space/moving.ts';
import type { Zone } from '../space/terms.ts';
import type { Model, Token } from '../state.ts';
import { gain, gainChem, score } from '../stock.ts';
import { hasToken, removeToken } from '../tokens.ts';
import {
  allZones,
  championsAmong,
  defenderOf,
  deployAll,
  foeRetreats,
  lossesOf,
  type Scenario,
  scatterOf,
  setZones,
  zonesOf,
} from './scenario.ts';

const SOURCE = 'objectives/stockpile-raid';
const RETRIEVED = 'rules/retrieved';
const REAL = 2;
const LOOT = ['med-x', 'whiskey', 'day-tripper', 'nuka-cola-dark', 'psycho-jet'];

function corners(): Zone[] {
  return range(4).map((corner) => ({ shape: 'corner', corner, inches: 6 }));
}

function cornersBesides(taken: readonly number[], order: readonly number[]): OptionOf<'pick'>[] {
  return picksOf(
    'amount',
    order.filter((corner) => !taken.includes(corner)),
  );
}

function hidden(world: World): Token[] {
  return tokensOf(world, 'objective').filter((token) => token.hidden);
}

function shown(world: World): Token[] {
  return tokensOf(world, 'objective').filter((token) => !token.hidden);
}

function retrievals(world: World): number {
  return partyOf(world, world.state.attacker).points.filter(({ source }) => source === RETRIEVED).length;
}

/** Decoys are removed, and all of them once both real ones show. */
function reveal(play: Play, tokens: readonly Token[], source: string): void {
  const turn = (token: Token) => {
    token.hidden = false;
    play.emit({ type: 'reveal', other: token.id, value: token.real ? 'real' : 'decoy', source });
    if (token.real) play.state.stockpiles -= 1;
    else removeToken(play, token.id);
  };
  tokens.forEach(turn);
  if (play.state.stockpiles === 0) hidden(play).forEach(turn);
}

function pairsOf(world: World): Token[][] {
  return subsets(tokensOf(world, 'objective')).filter(({ length }) => length === REAL);
}

function markReal(play: Play, real: readonly number[]): void {
  for (const token of tokensOf(play, 'objective'))
    Object.assign(token, { hidden: true, real: real.includes(token.id) });
  play.state.stockpiles = REAL;
}

/** The models that may still join the half in reserve, so that each half has a Champion if it can. */
function reservable(world: World, left: number): Model[] {
  const waiting = withStatus(world, defenderOf(world), 'waiting');
  const [staying, gone] = [championsAmong(waiting), championsAmong(heldFor(world, defenderOf(world), SOURCE))];
  if (staying.length + gone.length < 2) return waiting;
  if (gone.length === 0 && left === 1) return staying;
  return waiting.filter((model) => model.role === 'grunt' || staying.length > 1);
}

const rules: Abilities = {
  carry: {
    lasting: {
      on: {
        walked: {
          run(play, { self, use: { other = 0 } }) {
            if (play.state.layout !== null && hasToken(play, other)) carry(play, self, tokenAt(play, other));
            forget(play, other);
          },
        },
        moved: {
          run(play, { self, source, use: { other = 0 } }) {
            dispel(play, (effect) => effect.source === source && effect.model === self.id);
            if (!hasToken(play, other)) return;
            if (self.side !== play.state.attacker || !isInZone(play, self.id, corners())) return;
            removeToken(play, other);
            takeOff(play, self, 'left');
            play.emit({ type: 'leave', model: self.id, other, source });
            score(play, self.side, 5, RETRIEVED);
          },
        },
      },
    },
    on: {
      moving: {
        offer: 'ask',
        when: ({ world, self }) => eachOther(thoseMaybeWithin(world, shown(world), self.id, 1)),
        run: (play, cue) => last(play, cue, 'turn'),
      },
    },
  },
};

/** FF-OBJ-2 */
export const stockpileRaid: Scenario = {
  rounds: 3,
  defenderBegins: true,
  rules,
  attackerPloys: {
    intel: {
      on: {
        roundStart: {
          offer: 'ask',
          when: ({ world, round }) =>
            round === 2 ? eachOther(hidden(world)) : round === 3 && hidden(world).length > 0,
          run: (play, { use: { other }, source }) =>
            reveal(play, other === undefined ? hidden(play) : [tokenAt(play, other)], source),
        },
      },
    },
  },
  on: {
    layOut: {
      run(play) {
        setZones(play, corners(), [{ shape: 'middle', width: 20, depth: 8 }]);
        return goTo('secret', scatterOf(play, SOURCE, 'objective', 6, 8, { outside: corners() }, { alternate: false }));
      },
    },
    deployment: {
      run(play, _, open) {
        open.amount = Math.floor(withStatus(play, defenderOf(play), 'waiting').length / 2);
        return goTo('halve');
      },
    },
    roundStart: {
      when: ({ world, round }) => round === 2 && heldFor(world, defenderOf(world), SOURCE).length > 0,
      run(play) {
        const used = zonesOf(play, play.state.attacker).flatMap((zone) => ('corner' in zone ? [zone.corner] : []));
        const options = cornersBesides(used, range(4));
        return choose('enter', defenderOf(play), { topic: 'corner', source: 'rules/reserves' }, options);
      },
    },
    moved: {
      when: ({ world, model }) => model.side === world.state.attacker && hidden(world).length > 0,
      run: (play, { model }) =>
        reveal(
          play,
          thoseWhere(play, hidden(play), ({ id }) => fact('passes', model.id, id, 1)),
          SOURCE,
        ),
    },
    gameEnd: {
      run(play, _, open) {
        const [attacker, defender] = [play.state.attacker, defenderOf(play)];
        open.amount = retrievals(play);
        gain(play, attacker, 'xp', open.amount, SOURCE);
        gain(play, defender, 'xp', REAL - open.amount, SOURCE);
        return goTo(
          'loot',
          frame('spoils', { side: defender, source: SOURCE, gain: 'caps', dice: 2 * (REAL - open.amount) }),
        );
      },
    },
  },
  steps: {
    secret(play) {
      const options = pairsOf(play).map((pair) => ({
        do: 'pick' as const,
        model: at(pair, 0).id,
        other: at(pair, 1).id,
      }));
      return choose('chosen', defenderOf(play), { topic: 'secret', source: SOURCE }, [
        { do: 'pick', value: 'shuffle' },
        ...options,
      ]);
    },
    chosen(play, _, __, { value, model = 0, other = 0 }: OptionOf<'pick'>) {
      if (value) return { step: 'shuffled', ask: { type: 'dice', sides: [pairsOf(play).length] } };
      markReal(play, [model, other]);
      return goTo('search');
    },
    shuffled(play, _, __, [index = 0]: number[]) {
      markReal(play, idsOf(at(pairsOf(play), index)));
      return goTo('search');
    },
    search: (play) =>
      finish(scatterOf(play, SOURCE, 'search', 3, 0, { outside: allZones(play), apart: distancesTo(hidden(play), 3) })),

    halve(play, _, { amount }) {
      const side = defenderOf(play);
      if (amount === 0) return goTo('corners', deployAll(play, side, SOURCE));
      const options = modelPicks(reservable(play, amount));
      return choose('held', side, { topic: 'team', source: 'rules/reserves', amount }, options);
    },
    held(play, _, open, { model = 0 }: OptionOf<'pick'>) {
      holdBack(play, modelAt(play, model), SOURCE);
      open.amount -= 1;
      return goTo('halve');
    },
    corners(play, _, { pieces }) {
      const { attacker } = play.state;
      const options = cornersBesides(pieces, [3, 1, 2, 0]);
      return choose(
        'corner',
        attacker,
        { topic: 'corner', source: SOURCE, amount: 2 - pieces.length },
        pieces.length > 0 ? [...options, DONE] : options,
      );
    },
    corner(play, _, open, answer: Picked) {
      if (answer.do === 'pick') open.pieces.push(answer.amount ?? 0);
      if (answer.do === 'pick' && open.pieces.length < 2) return goTo('corners');
      setZones(
        play,
        corners().filter((_, corner) => open.pieces.includes(corner)),
        zonesOf(play, defenderOf(play)),
      );
      return finish(deployAll(play, play.state.attacker, SOURCE));
    },
    enter: (play, _, __, { amount = 0 }: OptionOf<'pick'>) =>
      finish(
        deployOf(defenderOf(play), SOURCE, heldFor(play, defenderOf(play), SOURCE), {
          inside: [at(corners(), amount)],
        }),
      ),

    loot: (_, __, { amount }) => (amount > 0 ? roll('looted', 1) : finish()),
    looted(play, _, open, rolled: number[]) {
      const [side, faces] = [play.state.attacker, facesOf(rolled)];
      const chem = LOOT[at(faces, 0) - 6];
      play.emit({ type: 'dice', side, source: SOURCE, faces });
      open.amount -= 1;
      if (chem)
        return choose('kept', side, { topic: 'reward', source: SOURCE }, [
          { do: 'pick', value: chem },
          { do: 'pick', value: 'caps', amount: 20 },
        ]);
      gain(play, side, 'parts', 5, SOURCE);
      return goTo('loot');
    },
    kept(play, _, __, { value = '', amount }: OptionOf<'pick'>) {
      if (amount) gain(play, play.state.attacker, 'caps', amount, SOURCE);
      else gainChem(play, play.state.attacker, value, SOURCE);
      return goTo('loot');
    },
  },
  score(world, side) {
    const both = [
      { source: 'rules/champions-out', amount: championsAmong(lossesOf(world, side)).length },
      { source: 'rules/foe-retreated', amount: foeRetreats(world, side) ? 2 : 0 },
    ];
    if (side === world.state.attacker) return both;
    const guarded = tokensOf(world, 'objective').filter(
      ({ id, real }) => real && isInZone(world, id, zonesOf(world, side)),
    );
    return [
      ...both,
      { source: 'rules/guarded', amount: 5 * guarded.length },
      { source: 'rules/still-hidden', amount: 2 * hidden(world).length },
    ];
  },
};
