import { citing, problemsOf } from '../../../../text/problem.ts';

const raise = problemsOf({
  invalid: {
    en: 'That cannot be entered: {{field}}: {{why}}',
    de: 'Das lässt sich nicht eintragen: {{field}}: {{why}}',
  },
  size: { en: 'A campaign begins with 2 to {{most}} crews.', de: 'Eine Kampagne beginnt mit 2 bis {{most}} Crews.' },
  full: {
    en: 'A campaign has {{most}} crews at most. One must leave first.',
    de: 'Eine Kampagne hat höchstens {{most}} Crews. Erst muss eine aussteigen.',
  },
  manyCrews: {
    en: 'A campaign can remember {{most}} crews, with those that have left or retired.',
    de: 'Eine Kampagne fasst {{most}} Crews, ausgestiegene und abgetretene mitgezählt.',
  },
  manyBattles: { en: 'A campaign has {{most}} battles at most.', de: 'Eine Kampagne hat höchstens {{most}} Gefechte.' },
  unnamed: { en: 'A crew needs a name.', de: 'Eine Crew braucht einen Namen.' },
  unnamedModel: { en: 'A model needs a name.', de: 'Ein Modell braucht einen Namen.' },
  sameName: { en: 'There is a crew called "{{crew}}" already.', de: 'Es gibt schon eine Crew namens „{{crew}}“.' },
  unknown: { en: '"{{what}}" is not known here.', de: '„{{what}}“ ist hier unbekannt.' },
  incomplete: {
    en: 'The crew "{{crew}}" cannot play: some rules of its Faction are unknown.',
    de: 'Die Crew „{{crew}}“ kann nicht spielen: Einige Regeln der Fraktion sind unbekannt.',
  },
  illegalCrew: {
    en: 'The crew "{{crew}}" cannot join. {{why}}',
    de: 'Die Crew „{{crew}}“ kann nicht mitspielen. {{why}}',
  },
  noLegacy: {
    en: 'The crew "{{crew}}" has not retired, or has a Legacy crew already.',
    de: 'Die Crew „{{crew}}“ ist nicht abgetreten oder hat schon eine Erben-Crew.',
  },
  legacyCrew: {
    en: 'A Legacy crew is a new crew of the same Faction.',
    de: 'Eine Erben-Crew ist eine neue Crew derselben Fraktion.',
  },
  legacyModels: {
    en: 'A Legacy crew takes up to {{champions}} Champion and {{grunts}} Grunts of the retired one, and no Outsider.',
    de: 'Eine Erben-Crew übernimmt bis zu {{champions}} Champion und {{grunts}} Handlanger der alten, aber keinen Außenseiter.',
  },
  legacyBudget: {
    en: 'With its veterans the crew’s Rating is {{cost}}, and a new crew may have {{budget}}.',
    de: 'Mit den Veteranen hat die Crew eine Wertung von {{cost}}; einer neuen sind {{budget}} erlaubt.',
  },
  twoLeaders: {
    en: 'If the veteran takes Natural Leader, no other model may have it.',
    de: 'Wird der Veteran zum geborenen Anführer, darf kein anderes Modell einer sein.',
  },
  noCrew: {
    en: 'That crew does not exist, or cannot be named here.',
    de: 'Diese Crew gibt es nicht, oder sie kommt hier nicht infrage.',
  },
  noModel: {
    en: 'That model is not on the roster.',
    de: 'Dieses Modell gehört nicht zur Crew.',
  },
  noBattle: { en: 'There is no such battle.', de: 'Dieses Gefecht gibt es nicht.' },
  inactive: {
    en: 'The crew "{{crew}}" has left or retired.',
    de: 'Die Crew „{{crew}}“ ist ausgestiegen oder abgetreten.',
  },
  notLeft: { en: 'The crew "{{crew}}" has not dropped out.', de: 'Die Crew „{{crew}}“ ist nicht ausgestiegen.' },
  unfinished: {
    en: 'The crew "{{crew}}" has not finished its Quest Line.',
    de: 'Die Crew „{{crew}}“ hat die Questreihe nicht abgeschlossen.',
  },
  pairedTwice: {
    en: 'A crew has one opponent in a pairing, and never itself.',
    de: 'Eine Crew hat je Paarung einen Gegner, und nie sich selbst.',
  },
  settled: {
    en: 'This battle has its result already. Correct that one instead.',
    de: 'Dieses Gefecht hat schon ein Ergebnis. Du kannst es aber korrigieren.',
  },
  cancelled: { en: 'This battle has been called off.', de: 'Dieses Gefecht wurde abgesagt.' },
  noResult: {
    en: 'This battle has no result to correct.',
    de: 'Dieses Gefecht hat kein Ergebnis, das sich korrigieren ließe.',
  },
  inStory: {
    en: 'The crew "{{crew}}" must finish its Story Phase first.',
    de: 'Die Crew „{{crew}}“ muss erst die Story-Phase abschließen.',
  },
  inBattle: {
    en: 'The crew "{{crew}}" is in another battle.',
    de: 'Die Crew „{{crew}}“ steht in einem anderen Gefecht.',
  },
  nobody: {
    en: 'The crew "{{crew}}" has no model that could play.',
    de: 'Die Crew „{{crew}}“ hat kein Modell, das spielen könnte.',
  },
  objective: {
    en: '"{{id}}" is no scenario of this campaign’s mode.',
    de: '„{{id}}“ ist kein Szenario im Modus dieser Kampagne.',
  },
  noTurf: {
    en: 'That Objective is fought on the Defender’s Home Turf, and the Defender is Nomadic.',
    de: 'Dieser Auftrag spielt im Revier des Verteidigers, und der ist nomadisch.',
  },
  casualty: {
    en: 'The result names a model twice, or one that was not there to play.',
    de: 'Das Ergebnis nennt ein Modell doppelt oder eines, das nicht mitspielen konnte.',
  },
  notRare: { en: '"{{what}}" is no Rare Chem.', de: '„{{what}}“ ist kein seltenes Chem.' },
  faces_one: { en: 'Enter one die, from 1 to 10.', de: 'Gib eine Augenzahl von 1 bis 10 ein.' },
  faces_other: { en: 'Enter {{count}} dice, each from 1 to 10.', de: 'Gib {{count}} Augenzahlen von 1 bis 10 ein.' },
  offer: {
    en: 'A crew can offer only what it has, and never its Tunnels.',
    de: 'Eine Crew kann nur anbieten, was sie hat, und nie ihre Tunnel.',
  },
  missingTable: { en: 'The table "{{what}}" is missing.', de: 'Die Tabelle „{{what}}“ fehlt.' },
  tableTwice: { en: 'The tables have "{{what}}" twice.', de: 'In den Tabellen steht „{{what}}“ doppelt.' },
  missingLine: {
    en: 'The Quest Line "{{what}}" of {{crew}} is not in the tables.',
    de: 'Die Questreihe „{{what}}“ von {{crew}} fehlt in den Tabellen.',
  },
  facilityTwice: {
    en: 'The crew "{{crew}}" has a Facility twice.',
    de: 'Die Crew „{{crew}}“ hat eine Einrichtung doppelt.',
  },
  listedTwice: {
    en: 'The crew "{{crew}}" has a Rival, or one of its models a Perk, penalty or Bounty, twice.',
    de: 'Bei {{crew}} steht ein Rivale doppelt, oder bei einem Modell ein Perk, Abzug oder Kopfgeld.',
  },
  noStory: {
    en: 'The crew "{{crew}}" is not in a Story Phase.',
    de: 'Die Crew „{{crew}}“ ist nicht in einer Story-Phase.',
  },
  brokenStory: {
    en: 'The Story Phase of {{crew}} is at a step that does not exist.',
    de: 'Die Story-Phase von {{crew}} steht bei einem Schritt, den es nicht gibt.',
  },
});

export const campaignProblem = citing(raise, {
  ...{ incomplete: 'FF-EXP-6', illegalCrew: 'FF-CREW-2', unfinished: 'FF-QUEST-4', noLegacy: 'FF-QUEST-3' },
  ...{ legacyCrew: 'FF-QUEST-3', legacyModels: 'FF-QUEST-3', legacyBudget: 'FF-QUEST-3', twoLeaders: 'FF-QUEST-3' },
  ...{ inactive: 'FF-APP-2', notLeft: 'FF-APP-2', pairedTwice: 'FF-APP-2', cancelled: 'FF-APP-2' },
  ...{ inStory: 'FF-APP-2', inBattle: 'FF-APP-2', settled: 'FF-APP-3', noResult: 'FF-APP-3' },
  ...{ nobody: 'FF-PREP-6', casualty: 'FF-PREP-6', objective: 'FF-OBJ-9', noTurf: 'FF-TURF-1' },
  ...{ notRare: 'FF-CHEM-3', offer: 'FF-SA-15', facilityTwice: 'FF-SA-9', noStory: 'FF-STORY-1' },
  ...{ invalid: null, size: null, full: null, manyCrews: null, manyBattles: null, unnamed: null, unnamedModel: null },
  ...{ unknown: null, noCrew: null, noModel: null, noBattle: null, faces: null, listedTwice: null, brokenStory: null },
  ...{ sameName: null, missingTable: null, tableTwice: null, missingLine: null },
});
