import { deepEqual, equal, ok } from 'node:assert/strict';
import { answerChance, seeded } from '../../../../engine/random.ts';
import { withPacks } from '../../../../host/packs.ts';
import { contentWith } from '../../content/packed.ts';
import { readyCrew } from '../../content/ready-crews.ts';
import { checkCrew } from '../../rules/crews/check.ts';
import { DOSE_LIMIT } from '../../rules/crews/profile.ts';
import { campaigner } from '../bot/campaigner.ts';
import { edition } from '../edition.ts';
import { countedCrew } from '../rules/admission.ts';
import { totalControl } from '../rules/control.ts';
import { limitsOf, reputationNow } from '../rules/crews.ts';
import { stockOf } from '../rules/ledger.ts';

/** Deaths may break these two, and nothing else may. */
const BY_LOSSES = ['tooManyGrunts', 'gruntShare'];

function checkLimits(world, sheet, events) {
  const limits = limitsOf(world, sheet);
  const promoted = events.filter(({ type }) => type === 'promoted').map(({ who }) => who.name);
  const defectors = events.filter(({ type }) => type === 'defected').map(({ who }) => who.name);
  const own = sheet.models.filter(({ name }) => !defectors.includes(name));
  const broken = checkCrew(world.content, countedCrew(world, { ...sheet, models: own })).map(({ kind }) => kind);
  deepEqual(
    broken.filter((kind) => !BY_LOSSES.includes(kind) && !(kind === 'noModels' && defectors.length > 0)),
    [],
  );
  ok(sheet.facilities.length <= limits.facilities);
  ok(totalControl(sheet) <= limits.control);
  for (const { name, upgrades } of own) ok(upgrades.length <= limits.upgrades + (promoted.includes(name) ? 2 : 0));
  for (const chem of sheet.chems) ok(sheet.chems.filter((dose) => dose === chem).length <= DOSE_LIMIT);
  equal(sheet.reputation, reputationNow(world, sheet));
}

/** Each line follows from the one before, none is below 0, and the last is what the sheet says. */
function checkLedgers({ crews }, events) {
  const totals = new Map();
  for (const { type, crew, stock, place, amount, total } of events) {
    if (type !== 'stock') continue;
    const key = `${crew} ${stock} ${place}`;
    ok(total >= 0 && (totals.get(key) ?? 0) + amount === total, `${key}: ${amount} does not lead to ${total}`);
    totals.set(key, total);
  }
  for (const sheet of crews) {
    const kept = [
      ...['caps', 'parts', 'xp', 'reach', 'scouting', 'reputation'].map((stock) => [stock, undefined]),
      ...sheet.locations.flatMap(({ id }) => [
        ['control', id],
        ['scouting', id],
      ]),
    ];
    for (const [stock, place] of kept)
      equal(
        totals.get(`${sheet.id} ${stock} ${place}`) ?? 0,
        stockOf(sheet, stock, place),
        `${stock} of ${sheet.name}`,
      );
  }
}

/**
 * Bots play a campaign of these Factions' ready crews until one retires, or for so many rounds. With `line`, the first
 * crew takes that Quest Line. Limits are checked as each Story Phase ends, and the ledgers at the end.
 */
export function playCampaign({ mode, factions, seed, fight, line = undefined, rounds = 150, packs = [] }) {
  const [{ game }, content] = [withPacks(edition, packs), contentWith(packs)];
  const crews = factions.map((id, place) => ({
    crew: { ...readyCrew(content, id, 'en'), name: `Crew ${place}` },
    bot: true,
  }));
  const { state, events } = game.setup({ mode, settings: { name: '', dice: 'app', parkRules: false }, crews });
  const world = { state, content };
  const bot = campaigner(content, fight);
  const random = seeded(seed);
  let sinceBattle = 0;
  for (let [prompt] = game.pending(state); prompt && state.round <= rounds; [prompt] = game.pending(state)) {
    const { topic, crew } = prompt.about ?? {};
    sinceBattle = topic === 'fight' ? 0 : sinceBattle + 1;
    ok(sinceBattle < 1000, `The campaign is stuck at "${topic}".`);
    const wanted =
      topic === 'questLine' && crew === 0 && prompt.options.find(({ value, cost }) => value === line && !cost);
    const answer = prompt.type === 'choice' ? wanted || bot(state, prompt, random) : answerChance(prompt, random);
    const told = game.advance(state, { prompt: prompt.id, answer });
    events.push(...told);
    for (const event of told) if (event.type === 'phaseEnd') checkLimits(world, state.crews[event.crew], events);
  }
  checkLedgers(state, events);
  deepEqual(game.faults(game.stateSchema.parse(state), 'en'), []);
  return { state, events };
}
