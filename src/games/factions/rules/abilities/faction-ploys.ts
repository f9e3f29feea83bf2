import { ifKnown } from '../../../../engine/facts.ts';
import { distinct, remove } from '../../../../engine/lists.ts';
import { priceOf } from '../crews/profile.ts';
import { last, lastForCrew } from '../effects.ts';
import { canRecover, recoverFatigue } from '../fatigue.ts';
import { friendsInControl, isRanged } from '../figures.ts';
import { choose, finish, goTo, type Next, type Play, type World } from '../flow.ts';
import type { Frame, FrameOf } from '../frames.ts';
import { heal, witnessesOf, wounded } from '../harm.ts';
import { idsOf, inPlay, isEngaged, isExhausted, isInPlay, modelAt, modelsAt, withStatus } from '../models.ts';
import { shiftOf } from '../movement.ts';
import { DONE, modelPicks, type Picked } from '../options.ts';
import { deployOf } from '../placement.ts';
import { holds } from '../queries.ts';
import { holdBack } from '../reserves.ts';
import { thoseWithin } from '../space/facts.ts';
import type { Model } from '../state.ts';
import { commonChems, gainChem, rareChems } from '../stock.ts';
import type { Abilities, Trigger } from './ability.ts';
import type { Cue } from './cue.ts';
import { actionOf, attackDice, canAttack, eachOther, lasts, raises, withTraits } from './kit.ts';

/** How much further Confusion spreads. */
const BRUTAL_REACH = 2;
const PROFESSIONAL_GUNS = ['combat-rifle', 'handmade-rifle'];

function isStarter({ state }: World): boolean {
  return state.printing === 'starter';
}

/** Each of the frame's `pieces` does one thing, in their owner's order. Those that cannot any more are passed over. */
function inTurn(can: (cue: Cue, model: Model) => boolean, deed: (cue: Cue, model: Model) => Frame) {
  return {
    next(play: Play, cue: Cue, open: FrameOf<'ability'>): Next {
      const able = modelsAt(play, open.pieces).filter((model) => isInPlay(model) && can(cue, model));
      const options = modelPicks(able);
      return choose(
        'picked',
        cue.side,
        { topic: 'model', source: cue.source },
        able.length === 1 ? options : [...options, DONE],
      );
    },
    picked(play: Play, cue: Cue, open: FrameOf<'ability'>, answer: Picked): Next {
      if (answer.do === 'done' || answer.model === undefined) return finish();
      remove(open.pieces, answer.model);
      return goTo('next', deed(cue, modelAt(play, answer.model)));
    },
  };
}

function eachOf(models: (cue: Cue) => Model[]): Pick<Trigger, 'run'> {
  return {
    run(_, cue, open) {
      open.pieces = idsOf(models(cue));
      return goTo('next');
    },
  };
}

function chained({ world, side }: Cue): Model[] {
  const champions = inPlay(world, side).filter(({ role }) => role === 'champion');
  return distinct(champions.flatMap((champion) => friendsInControl(world, champion))).filter(
    (model) => model.role === 'grunt' && !isExhausted(model),
  );
}

function revenge({ moment }: Cue) {
  return { actions: ['open-fire' as const, 'brawl' as const], free: true as const, targets: [moment.other ?? 0] };
}

function avengers(cue: Cue): Model[] {
  const { other, side, world } = cue;
  return other && other.side !== side && isInPlay(other)
    ? inPlay(world, side).filter((model) => canAttack(cue, model, revenge(cue)))
    : [];
}

/** Whether the model that is Out is an Enemy that this crew has put Out. */
function isKill({ model, other, side }: Cue): boolean {
  return model.side !== side && other?.side === side;
}

/** Whether any model would roll for Confusion over the one that is Out, if that reached so much further. */
function spreadsConfusion({ world, model, other, weapon }: Cue, further = 0): boolean {
  return witnessesOf(world, model, other, weapon, further).some(
    (each) => !holds(world, 'passesConfusion', { model: each }),
  );
}

function unengaged({ world, side }: Cue): Model[] {
  return inPlay(world, side).filter((model) => !isEngaged(world, model));
}

function thrilled({ world, side, model }: Cue): Model[] {
  return thoseWithin(
    world,
    inPlay(world, side).filter((each) => canRecover(world, each)),
    model.id,
    isStarter(world) ? 3 : 4,
  );
}

function pickChem(play: Play, { side, source }: Cue, { amount }: FrameOf<'ability'>): Next {
  const options = commonChems(play, side, amount).map(({ id }) => ({ do: 'pick' as const, value: id }));
  return choose('picked', side, { topic: 'chem', source, amount }, [...options, DONE]);
}

/** FF-PLOY-3 to FF-PLOY-9 */
export const FACTION_PLOYS: Abilities = {
  'the-chain-that-binds': {
    on: {
      roundStart: {
        offer: 'ask',
        when: (cue) => cue.round === 1 && ifKnown(() => chained(cue).length) !== 0,
        ...eachOf(chained),
      },
    },
    steps: inTurn(
      (_, model) => !isExhausted(model),
      ({ source }, model) => actionOf(model, source),
    ),
  },
  'vertibird-drop': {
    on: {
      muster: {
        offer: 'ask',
        when: ({ world, side }) =>
          withStatus(world, side, 'waiting').length > 1 && eachOther(withStatus(world, side, 'waiting')),
        run(play, cue) {
          holdBack(play, cue.chosen, cue.source);
          lastForCrew(play, cue, 'game');
        },
      },
    },
    lasting: {
      on: {
        turnStart: {
          when: ({ round, chosen }) => round >= 2 && chosen.status === 'reserve',
          run: (_, { side, source, chosen }) => finish(deployOf(side, source, [chosen], { byEdge: 0 })),
        },
      },
    },
  },
  'surging-advance': {
    on: {
      roundStart: {
        offer: 'ask',
        when: (cue) => cue.round >= 2 && unengaged(cue).length > 0,
        run: (_, cue) => finish(shiftOf(cue.side, cue.source, unengaged(cue), { inches: 4, engages: false })),
      },
    },
  },
  'the-next-stage': {
    on: {
      turnStart: {
        offer: 'ask',
        run(play, cue) {
          for (const model of inPlay(play, cue.side)) heal(play, model, 1, cue.source);
          lastForCrew(play, cue, 'round');
        },
      },
    },
    lasting: { own: { stat: raises('E', 1) } },
  },
  'no-place-like-home': {
    on: {
      out: {
        offer: 'ask',
        when: (cue) => spreadsConfusion(cue),
        run: (play, cue) => lastForCrew(play, cue, 'round', { other: cue.model.id }),
      },
    },
    lasting: { own: { bonus: ({ test, other, effect }) => test === 'rules/confusion' && other?.id === effect?.other } },
  },
  'some-rain-must-fall': {
    on: { mourned: { offer: 'ask', when: (cue) => avengers(cue).length > 0, ...eachOf(avengers) } },
    steps: inTurn(
      (cue, model) => avengers(cue).includes(model),
      (cue, model) => actionOf(model, cue.source, revenge(cue)),
    ),
  },
  'in-moderation': {
    on: {
      foundChem: {
        offer: 'ask',
        when: ({ world, side }) => rareChems(world, side).map(({ id }) => ({ value: id })),
        run: (play, { side, source, use }) => gainChem(play, side, use.value ?? '', source),
      },
    },
  },
  'oh-yeah': {
    on: {
      turnStart: {
        offer: 'ask',
        when: ({ world, side, party }) =>
          inPlay(world, side)
            .filter((model) => model.role === 'grunt' && isExhausted(model) && canRecover(world, model))
            .flatMap(({ id }) => distinct(party.chems).map((value) => ({ model: id, value }))),
        run(play, cue) {
          const { party, side, source, use, self } = cue;
          remove(party.chems, use.value ?? '');
          play.emit({ type: 'chemLost', side, value: use.value ?? '', source });
          recoverFatigue(play, self, source, 2);
          last(play, cue, 'round');
        },
      },
    },
    lasting: {
      own: { bonus: attackDice(3), noRecovery: ({ model }) => isExhausted(model) },
      on: {
        roundEnd: {
          run: (_, { self, source }) => finish(wounded(self, { out: true }, { source })),
        },
      },
    },
  },
  brutality: {
    on: {
      out: {
        as: 'other',
        offer: 'ask',
        when: (cue) => isKill(cue) && cue.weapon !== undefined && spreadsConfusion(cue, BRUTAL_REACH),
        run: (play, cue) => lastForCrew(play, cue, 'round', { other: cue.model.id }),
      },
    },
    lasting: {
      all: {
        confusionReach: ({ model, effect }) => (model.id === effect?.other ? BRUTAL_REACH : 0),
        confusionHits: ({ model, effect }) => model.id === effect?.other,
      },
    },
  },
  'pack-hunters': {
    on: { ordering: lasts('turn', ({ self }) => self.role === 'champion') },
    lasting: { own: { ordersAnywhere: true } },
  },
  'thats-real-professional': {
    on: { activation: lasts('turn', ({ self }) => self.weapons.some(({ id }) => PROFESSIONAL_GUNS.includes(id))) },
    lasting: {
      own: { bonus: ({ weapon }) => PROFESSIONAL_GUNS.includes(weapon?.id ?? '') },
      arms: (weapon) => (PROFESSIONAL_GUNS.includes(weapon.id) ? withTraits(weapon, { fast: 1 }) : weapon),
    },
  },
  'prepared-for-anything': {
    on: {
      turnStart: {
        offer: 'ask',
        run(play, cue, open) {
          open.amount = isStarter(play) ? 25 : 18;
          return pickChem(play, cue, open);
        },
      },
    },
    steps: {
      picked(play, cue, open, answer: Picked) {
        if (answer.do === 'done' || !answer.value) return finish();
        gainChem(play, cue.side, answer.value, cue.source);
        open.amount -= priceOf(play.content.chems.get(answer.value), play.state.printing) ?? 0;
        return pickChem(play, cue, open);
      },
    },
  },
  'coordinate-fire': {
    on: {
      attacking: {
        offer: 'ask',
        when: ({ weapon }) => isRanged(weapon),
        run: (play, cue) => lastForCrew(play, cue, 'round'),
      },
    },
    lasting: { own: { supportsAnywhere: true } },
  },
  'thrill-kill': {
    on: {
      out: {
        as: 'other',
        offer: 'ask',
        when: (cue) => isKill(cue) && thrilled(cue).length > 0,
        run(play, cue) {
          for (const model of thrilled(cue)) recoverFatigue(play, model, cue.source);
        },
      },
    },
  },
  'thin-the-herd': {
    on: {
      out: {
        offer: 'ask',
        when: ({ world, side }) => inPlay(world, side).some(({ role }) => role === 'champion'),
        run: (play, cue) => lastForCrew(play, cue, 'round'),
      },
    },
    lasting: { own: { bonus: ({ world, model }) => model.role === 'champion' && (isStarter(world) ? 1 : 3) } },
  },
};
