import { describe, expect, test } from 'vitest';
import { INCH } from '../../../battlefield/measure.ts';
import { sum } from '../../../engine/lists.ts';
import { answerChance, seeded } from '../../../engine/random.ts';
import { checkBot } from '../../../host/testing/check-bot.ts';
import { builtInContent as content } from '../content/built-in.ts';
import { readyCrew } from '../content/ready-crews.ts';
import { edition } from '../edition.ts';
import { MODEL_RADIUS } from '../rules/space/bodies.ts';
import { isInZone } from '../rules/space/facts.ts';
import { battle, game, Table } from '../testing/table.ts';
import { mixedConfig } from '../testing/veterans.ts';
import { restOf } from '../text/advice/forecasts.ts';
import { normalBot } from './normal.ts';
import { settled } from './strong/endgame.ts';
import { playRound, weigh } from './strong/forecast.ts';
import { lossesShortOf, rumbleChance } from './strong/mettle.ts';
import { strongMission } from './strong/missions.ts';
import { attackPlans, plansFor } from './strong/plans.ts';
import { squanders } from './strong/ploys.ts';
import { Position } from './strong/position.ts';
import { WEIGHTS } from './strong/weights.ts';
import { retried } from './strong/worlds.ts';
import { strongBot, strongJudge } from './strong.ts';

const bot = strongBot(content);
const SPENT = { fatigue: 2 };

function decide({ state, prompt }) {
  return bot(game.view(state, prompt.seat), prompt, seeded('strong'));
}

function advise({ state, prompt }, language = 'en') {
  return edition.advise(game.view(state, prompt.seat), prompt, seeded('strong'), language);
}

/** Sets what the start of a Round would clear. */
function tired(table, ...ids) {
  for (const id of ids) Object.assign(table.model(id), SPENT);
  return table;
}

describe('its Turns', () => {
  test('of two equal Targets it shoots the one that has yet to act', () => {
    for (const spent of [1, 2]) {
      const table = tired(battle([{ at: [10, 12] }], [{ at: [18, 8] }, { at: [18, 16] }]), spent);
      table.model(0).fatigue = 1;
      expect(decide(table.activate(0))).toMatchObject({ do: 'attack', target: 3 - spent });
    }
  });

  test('FF-DMG-4 it shoots the Target whose Exhausted friends may flee', () => {
    for (const [huddled, y] of [
      [1, 7],
      [2, 17],
    ]) {
      const frail = { special: { E: 2 } };
      const friends = [21, 22.5].map((x) => ({ at: [x - 1, y], special: { E: 9, I: 1 } }));
      const foes = [{ at: [18, 7], ...frail }, { at: [18, 17], ...frail }, ...friends];
      const table = tired(battle([{ at: [10, 12] }], foes), 1, 2, 3, 4);
      table.model(0).fatigue = 1;
      expect(decide(table.activate(0))).toMatchObject({ do: 'attack', target: huddled });
    }
  });

  test('FF-ACT-9 a model with no Harm considers no Patch Up, not even to use up a Turn', () => {
    const verbs = (harm) => {
      const position = new Position(battle([{ at: [2, 2], harm }], [{ at: [34, 22] }]), 0, WEIGHTS);
      return plansFor(position, position.sketch.fighterOf(0), true).map(({ option }) => option.do);
    };
    expect(verbs(1)).toContain('patchUp');
    expect(verbs(0)).not.toContain('patchUp');
  });

  test('FF-ACT-3 it counts on no shot that a tougher Enemy would Block', () => {
    const foes = [{ at: [20, 12], harm: 2 }, { at: [18, 12.7], special: { E: 8 } }, { at: [18, 4] }];
    const table = battle([{ at: [10, 12] }], foes);
    table.model(0).fatigue = 1;
    const position = new Position(table.activate(0), 0, WEIGHTS);
    expect(table.offered({ do: 'attack', target: 1 })).toHaveLength(1);
    const targets = attackPlans(position, position.sketch.fighterOf(0), true).map(({ option }) => option.target);
    expect(targets.toSorted()).toEqual([2, 3]);
  });

  test('it searches a move even if that is all that the model is offered', () => {
    const table = battle([{ at: [2, 2], weapons: ['machete'] }], [{ at: [30, 20] }]).activate(0);
    expect(table.prompt.options).toHaveLength(1);
    expect(strongJudge(content)(table.state, table.prompt, seeded('strong')).plan.there).toBeDefined();
  });

  test('it spares the last Enemy while a wipe-out would not win', () => {
    const chosen = (points) => {
      const sides = [{ points }];
      const table = battle(
        [{ at: [10, 12], role: 'champion' }],
        [{ at: [22, 12], harm: 3, weapons: ['machete'], special: { S: 1 } }],
        {
          objective: 'retrieval-run',
          sides,
        },
      );
      table.model(0).fatigue = 1;
      return decide(table.activate(0)).do;
    };
    expect(chosen([{ source: 'rules/hacked', amount: 2 }])).toBe('attack');
    expect(chosen([])).not.toBe('attack');
  });
});

test('a forecast keeps every chance between 0 and 1, also when a blast catches a model with more room for Harm', () => {
  const crew = [
    { at: [10, 12], harm: 3 },
    { at: [10, 13.5], harm: 4, perks: ['burly'], health: 3 },
  ];
  const foes = [11, 13, 15].map((y) => ({
    at: [16, y],
    weapons: ['molotov-cocktails'],
    special: { A: 8, S: 8, P: 8 },
  }));
  const { sketch } = new Position(battle(crew, foes), 0, WEIGHTS);
  playRound(sketch.crew, sketch.foes, false, true);
  for (const { alive, harm, figures } of sketch.all) {
    expect(Math.min(alive, harm)).toBeGreaterThanOrEqual(0);
    expect(Math.max(alive, harm / figures.harmLimit)).toBeLessThan(1.0001);
  }
  expect(sketch.crew[1].alive).toBeLessThan(0.9);
});

describe('preparing to play', () => {
  const prepared = (objective, until = 'deploy') => {
    const crew = readyCrew(content, 'survivors', 'en');
    const table = Table.prepare({ crews: [crew, crew], objective, attacker: 0, seed: objective });
    const dice = seeded(objective);
    // The models' places are of no interest here, and take longest.
    while (table.topic !== until)
      table.answer(table.prompt.type === 'choice' ? decide(table) : answerChance(table.prompt, dice));
    return table;
  };

  test('FF-OBJ-2 it hides both real caches in its own zone', () => {
    const table = prepared('stockpile-raid');
    const real = table.state.tokens.filter((token) => token.real);
    expect(real.map(({ id }) => isInZone(table, id, table.party(1).zones))).toEqual([true, true]);
  });

  test('FF-OBJ-2 the Attacker keeps its last Ploy Token for Intel', () => {
    const table = prepared('stockpile-raid');
    const forfeits = (side, ploy) => squanders(table, side, `ploys/${ploy}`);
    expect([forfeits(0, 'lucky-break'), forfeits(0, 'intel'), forfeits(1, 'lucky-break')]).toEqual([
      true,
      false,
      false,
    ]);
    table.party(0).ployTokens = 2;
    expect(forfeits(0, 'lucky-break')).toBe(false);
  });

  test('FF-OBJ-5 its team for a Rumble leaves no room for another model, and its hint names that team', () => {
    const table = prepared('rumble', 'team');
    const { reason } = advise(table);
    while (table.prompt.seat === 0) table.answer(decide(table));
    const { pieces } = table.state.stack.findLast(({ kind }) => kind === 'ability');
    const crew = table.state.models.filter(({ side }) => side === 0);
    const room = 120 - sum(pieces.map((id) => table.model(id).rating));
    expect(crew.filter(({ id, rating }) => !pieces.includes(id) && rating <= room)).toEqual([]);
    expect(crew.filter(({ name }) => reason.includes(name)).map(({ id }) => id)).toEqual(pieces.toSorted());
  });

  test('FF-OBJ-3 its terminals lie at the edge of its own zone', () => {
    const { tokens } = prepared('retrieval-run').state;
    const depths = tokens.filter(({ kind }) => kind === 'terminal').map(({ at }) => Math.abs(at.y - 12 * INCH));
    expect(sum(depths) / depths.length).toBeGreaterThan(4.5 * INCH);
  });

  test('it weighs its places by the Enemy that is yet to deploy', () => {
    const table = prepared('skirmish');
    expect(table.state.models.filter(({ at }) => at)).toEqual([]);
    const { aim } = strongJudge(content)(table.state, table.prompt, seeded('strong'));
    expect(aim.worst).toBeGreaterThan(aim.risk);
  });

  test('FF-OBJ-4 it camps in the half of its zone that is far from the Attacker', () => {
    const table = prepared('land-grab');
    const x = [0, 3].includes(table.party(0).zones[0].corner) ? 0 : 36 * INCH;
    const camp = table.state.tokens.filter(({ kind }) => kind === 'objective');
    expect(sum(camp.map(({ at }) => Math.abs(at.x - x))) / camp.length).toBeGreaterThan(27 * INCH);
  });
});

test('FF-OBJ-3 the Attacker keeps its cheapest Champion out of the race for the terminals', () => {
  const champions = [40, 20].map((rating, index) => ({ at: [10 + 2 * index, 4], role: 'champion', rating }));
  const table = battle(champions, [{ at: [30, 22] }], { objective: 'retrieval-run', tokens: [['terminal', 12, 14]] });
  expect([...strongMission(table, 0).goals.keys()]).toEqual([0]);
});

test('a forecast lets an Engaged Enemy shoot again once the model that held it has fallen', () => {
  const table = battle([{ at: [10, 12] }, { at: [18, 12] }], [{ at: [20, 12], fatigue: 1 }]);
  const { sketch } = new Position(table, 0, WEIGHTS);
  const [, holder, foe] = sketch.all;
  sketch.put(holder, { ...foe.stand, y: foe.stand.y + 2 * MODEL_RADIUS }, false);
  const threatens = () => weigh(foe, 0) > 0 && foe.lines[0].appeal > 0;
  expect(threatens()).toBe(false);
  holder.vanish(1);
  expect(threatens()).toBe(true);
});

describe('a forecast', () => {
  const afterRound = (crew, foes) => {
    const { sketch } = new Position(battle(crew, foes), 0, WEIGHTS);
    playRound(sketch.crew, sketch.foes, true, true);
    return sketch;
  };
  const shotWith = (weapon) => {
    const table = battle([{ at: [10, 12], weapons: [weapon] }], [{ at: [18, 12], special: { E: 9, I: 2 } }]);
    const [fighter, target] = new Position(table, 0, WEIGHTS).sketch.all;
    target.suffer(fighter.lines[0].standing.fates, 1);
    return target;
  };

  test('FF-CRIT-3 FF-CRIT-7 knows that Maim adds Harm, and that Suppress costs an Action', () => {
    const [maimed, suppressed] = ['combat-rifle', 'handmade-rifle'].map(shotWith);
    expect(maimed.harm).toBeGreaterThan(1);
    expect(maimed.actions).toBe(2);
    expect(suppressed.harm).toBeLessThan(1);
    expect(suppressed.actions).toBeLessThan(1.7);
  });

  test('FF-ACT-9 has a model with no Target Patch Up', () => {
    const weapons = ['machete'];
    expect(afterRound([{ at: [2, 2], weapons }], [{ at: [34, 22], weapons, harm: 2 }]).foes[0].harm).toBe(0);
  });

  test('is made again in sampled worlds, which are the same for every plan and leave no trace', () => {
    const squad = (x) => [6, 12, 18].map((y) => ({ at: [x, y] }));
    const position = new Position(battle(squad(10), squad(20)), 0, WEIGHTS);
    const [plan] = attackPlans(position, position.sketch.fighterOf(0), false);
    const [once, again] = retried(position, [plan, plan]);
    expect(once.value).not.toBe(plan.value);
    expect(again.value).toBe(once.value);
    expect(position.outlook(plan.deeds).value).toBe(plan.value);
  });

  test('FF-OBJ-5 knows when a team breaks, and who wins if neither does', () => {
    const team = [40, 30, 20].map((rating) => ({ alive: 0.5, model: { rating } }));
    expect(lossesShortOf(team, 60)).toEqual([1 / 8, 3 / 8, 1 / 8, 0]);
    expect([-1, 0, 1].map((lead) => rumbleChance([1], [0.25, 0.5], lead))).toEqual([0.25, 0.75, 1]);
  });
});

describe('FF-OBJ-3 in a Retrieval Run', () => {
  const more = { objective: 'retrieval-run', tokens: [['terminal', 12, 14]] };

  test('the Defender takes the terminal before a hacker can', () => {
    const hacker = { at: [12, 5], role: 'champion', special: { I: 7, E: 8 } };
    const table = battle([{ at: [12, 20] }], [hacker], { ...more, attacker: 1 });
    table.model(0).fatigue = 1;
    expect(decide(table.activate(0)).path.at(-1)).toMatchObject({ x: 12 * INCH, y: 14 * INCH });
  });

  test('an Attacker with no hack gives up its best shot for the last try', () => {
    const foes = [22, 30].map((x) => ({ at: [x, 6], harm: 3, rating: 60 }));
    const table = tired(
      battle([{ at: [12, 6], role: 'champion', special: { I: 3 } }], foes, { ...more, round: 4 }),
      1,
      2,
    );
    expect(decide(table.activate(0))).toMatchObject({ do: 'move', why: { key: 'toTerminal' } });
  });

  test('the Attacker keeps its last Ploy Token until it has hacked', () => {
    const keeps = (points) =>
      squanders(
        battle([{ at: [2, 2] }], [{ at: [30, 20] }], { ...more, sides: [{ ployTokens: 1, points }] }),
        0,
        'ploys/second-wind',
      );
    expect([keeps([]), keeps([{ source: 'rules/hacked', amount: 2 }])]).toEqual([true, false]);
  });
});

test('FF-PLOY-4 The Next Stage is kept until the crew is under fire', () => {
  const chosen = (x, weapons) => {
    const sides = [{ ployTokens: 1, ploys: ['the-next-stage'] }];
    const foes = [4, 9, 14, 19].map((y) => ({ at: [x, y], weapons, special: { P: 6 } }));
    return decide(
      battle(
        [4, 9, 14, 19].map((y) => ({ at: [2, y] })),
        foes,
        { round: 3, sides },
      ),
    ).source;
  };
  expect([chosen(14, ['combat-rifle']), chosen(34, ['machete'])]).toEqual(['ploys/the-next-stage', undefined]);
});

test('in the last Turn, games that are played to the end overrule a choice that loses', () => {
  const more = { objective: 'land-grab', round: 4, tokens: [['objective', 18, 12]] };
  const table = tired(battle([{ at: [18, 14] }], [{ at: [1, 1] }], { ...more, attacker: 1 }), 1);
  const choices = [{ option: { do: 'retreat' } }, { option: { do: 'pass' } }];
  const rehearsal = { game, policy: normalBot(content), random: seeded('strong') };
  const choice = settled(rehearsal, new Position(table, 0, WEIGHTS), table.prompt, choices);
  expect(choice).toEqual({ option: { do: 'pass' }, trial: { won: 8, worlds: 8 } });
});

test('in the last Round it sets out for no goal that it cannot reach', () => {
  const goalFrom = (x) => {
    const more = { objective: 'land-grab', round: 4, tokens: [['objective', 30, 22]] };
    const position = new Position(battle([{ at: [x, 22], fatigue: 1 }], [{ at: [1, 1] }], more), 0, WEIGHTS);
    return position.errandOf(position.sketch.fighterOf(0)).goal?.why;
  };
  expect([goalFrom(20), goalFrom(14)]).toEqual(['hold', undefined]);
});

describe('FF-TURN-5 a Retreat', () => {
  const leading = (more = {}) => {
    const foes = [{ at: [20, 12], special: { P: 8, E: 8 } }, { at: [30, 4] }];
    const table = tired(battle([{ at: [10, 12] }], foes, { round: 2, ...more }), 1);
    table.model(2).status = 'out';
    return table;
  };

  test('locks in a lead that the Enemy can no longer take', () => {
    expect(decide(leading())).toMatchObject({ do: 'retreat', why: { key: 'lockIn' } });
    expect(advise(leading()).reason).toMatch(/The score is 2 to 0\. Played out 12 times, it won 12 times/);
  });

  test('is not made in the first Round, from its Home Turf, or where only models on the board count', () => {
    for (const more of [{ round: 1 }, { turf: true, attacker: 1 }, { objective: 'ambush' }])
      expect(decide(leading(more)).do).not.toBe('retreat');
  });
});

describe('its hints', () => {
  test('name the attack and its exact odds', () => {
    const table = battle([{ at: [10, 12], name: 'Ada', fatigue: 1 }], [{ at: [18, 12], name: 'Bo', harm: 2 }]);
    expect(advise(table)).toMatchObject({
      move: 'Activate Ada.',
      reason: expect.stringContaining('The plan: Ada Opens'),
    });
    table.activate(0);
    expect(advise(table).move).toBe('Ada Opens Fire at Bo (Pipe Rifle).');
    expect(advise(table).reason).toMatch(/Against Bo: \d+% to Incapacitate, \d+% at least to Harm\./);
    expect(advise(table, 'de').reason).toMatch(/Gegen Bo: zu \d+\s% kampfunfähig/);
  });

  test('say what a Ploy that is kept would gain, and what an ended Turn keeps', () => {
    const sides = [{ ployTokens: 1, ploys: ['teamwork'] }];
    const table = battle([{ at: [10, 12], name: 'Ada' }], [{ at: [18, 12], name: 'Bo' }], { sides });
    const offer = { ...table.prompt, about: { topic: 'window', timing: 'turnEnd' } };
    const options = [{ do: 'use', source: 'ploys/teamwork' }, { do: 'done' }];
    const { reason } = advise({ state: table.state, prompt: { ...offer, options } });
    expect(reason).toMatch(/Teamwork would gain about \d+ in Rating now; keeping it is worth about 21\./);
    const position = new Position(table, 0, WEIGHTS);
    const reading = { state: table.state, content, language: 'de' };
    expect(restOf(reading, position, { about: { topic: 'act', model: 0 } })).toEqual([
      'Ada kann Bo noch in einem späteren Zug angreifen.',
    ]);
  });

  test('give a move’s length and direction', () => {
    const table = battle([{ at: [18, 22], name: 'Ada' }], [{ at: [1, 1], ...SPENT, weapons: ['machete'] }], {
      objective: 'land-grab',
      round: 4,
      tokens: [['objective', 28, 22]],
    });
    table.model(0).fatigue = 1;
    table.activate(0);
    expect(advise(table).move).toMatch(/^Ada moves [\d.]+″ to the east\.$/);
    expect(advise(table).reason).toMatch(/^Ada scores only near an Objective\. It ends [\d.]+″ from there\./);
    expect(advise(table, 'de').move).toMatch(/^Ada bewegt sich [\d,]+″ nach Osten\.$/);
  });
});

describe('every choice is legal, blind to secrets, and comes with a hint that reads', () => {
  const examine = (config, examines = () => true) =>
    checkBot(edition, { config, seed: config.seed, bot: 'strong', filler: 'random', examines });

  test('in a Stockpile Raid', () => {
    const whole = readyCrew(content, 'survivors', 'en');
    const crew = { ...whole, models: whole.models.slice(0, 3) };
    const found = examine(
      { crews: [crew, crew], objective: 'stockpile-raid', attacker: 0, seed: 'raid' },
      ({ seat, about }) => about.topic === 'secret' || (seat === 0 && ['turn', 'act'].includes(about.topic)),
    );
    expect(found.withOtherSecrets).toBeGreaterThan(5);
  });

  test('between experienced crews', () => {
    const everyOther = (_, count) => count % 2 === 0;
    expect(examine(mixedConfig(content, 3, { size: 2 }), everyOther).examined).toBeGreaterThan(20);
  });

  test('with no positions', () => {
    expect(examine(mixedConfig(content, 0, { size: 2, layout: null })).examined).toBeGreaterThan(30);
  });
});
