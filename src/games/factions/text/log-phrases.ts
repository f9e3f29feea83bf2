/**
 * A key is an event's type, or one of its cases. A crew's name may be singular or plural, so it is never the subject of
 * a verb.
 */
export const LOG = {
  title: { en: '{{objective}}: {{first}} against {{second}}', de: '{{objective}}: {{first}} gegen {{second}}' },
  battle: { en: 'Battle', de: 'Gefecht' },
  preparing: { en: 'Preparing to play', de: 'Vorbereitung' },
  standing: { en: 'Round {{round}} of {{rounds}}, {{score}}', de: 'Runde {{round}} von {{rounds}}, {{score}}' },

  leader: { en: '{{who}} leads {{crew}}.', de: '{{who}} führt {{crew}} an.' },
  rollOff: {
    en: 'Roll Off, {{faces}}: the lower die wins it for {{side}}.',
    de: 'Stechen, {{faces}}: Der niedrigere Wurf entscheidet für {{side}}.',
  },
  'rollOff.tied': { en: 'Roll Off, {{faces}}: a tie.', de: 'Stechen, {{faces}}: Gleichstand.' },
  location: { en: 'Location: {{what}}.', de: 'Schauplatz: {{what}}.' },
  objective: {
    en: 'The Objective is {{source}}. Attacker: {{side}}.',
    de: 'Auftrag: {{source}}. Angreifer: {{side}}.',
  },
  hazard: { en: 'Hazard: {{source}}.', de: 'Gefahr: {{source}}.' },
  'build.major': { en: '{{side}}: Major terrain is placed.', de: '{{side}}: Großes Gelände wird aufgestellt.' },
  'build.minor': { en: '{{side}}: Minor terrain is placed.', de: '{{side}}: Kleines Gelände wird aufgestellt.' },
  zones: { en: 'The deployment zones are settled.', de: 'Die Aufstellungszonen stehen fest.' },
  token: { en: 'Token placed by {{side}}: {{what}}.', de: 'Marker gelegt von {{side}}: {{what}}.' },
  'token.turned': {
    en: 'A 10 was rolled, so the Search Token turns into a Radiation Token.',
    de: 'Eine 10 ist gefallen: Aus dem Suchmarker wird ein Strahlungsmarker.',
  },
  sitOut: { en: '{{who}} Sits Out this game.', de: '{{who}} setzt dieses Spiel aus.' },
  legUp: {
    en: 'A Leg-Up for {{side}}, with the lower Reputation: {{what}}.',
    de: 'Starthilfe für {{side}}, wegen des geringeren Rufs: {{what}}.',
  },
  ployTokens_one: { en: '1 Ploy Token', de: '1 Listenmarker' },
  ployTokens_other: { en: '{{count}} Ploy Tokens', de: '{{count}} Listenmarker' },
  chemBudget: { en: '{{caps}} for Chems', de: '{{caps}} für Chems' },
  bought: { en: 'Bought by {{side}}: {{what}}.', de: 'Gekauft von {{side}}: {{what}}.' },
  resources: {
    en: '{{count}} Resource Points for {{side}}, in place of Ploys.',
    de: '{{count}} Ressourcenpunkte für {{side}}, statt Listen.',
  },
  'resources.spent_one': {
    en: '{{side}}: 1 Resource Point spent on {{source}}.',
    de: '{{side}}: 1 Ressourcenpunkt für „{{source}}“ ausgegeben.',
  },
  'resources.spent_other': {
    en: '{{side}}: {{count}} Resource Points spent on {{source}}.',
    de: '{{side}}: {{count}} Ressourcenpunkte für „{{source}}“ ausgegeben.',
  },
  'resources.ploy': { en: 'A new Ploy for {{side}}: {{source}}.', de: 'Eine neue List für {{side}}: {{source}}.' },
  reserve: { en: '{{who}} waits in reserve ({{source}}).', de: '{{who}} wartet in Reserve ({{source}}).' },
  deploy: { en: '{{who}} takes position.', de: '{{who}} geht in Stellung.' },
  'deploy.by': { en: '{{who}} enters the battlefield ({{source}}).', de: '{{who}} betritt das Feld ({{source}}).' },
  placed: { en: '{{who}} is put in a new place ({{source}}).', de: '{{who}} wird versetzt ({{source}}).' },

  round: { en: 'Round {{count}}, Initiative: {{side}}', de: 'Runde {{count}}, Initiative: {{side}}' },
  roundEnd: { en: 'Round {{count}} ends, and Fatigue clears.', de: 'Runde {{count}} endet, die Ermüdung verfliegt.' },
  activate: { en: '{{who}} takes a Turn.', de: '{{who}} ist am Zug.' },
  pass: {
    en: '{{side}}: the crew Passes, and has the Initiative for the next Round.',
    de: '{{side}}: Die Crew passt und hat in der nächsten Runde die Initiative.',
  },
  retreat: {
    en: '{{side}}: the crew Passes and Retreats. The game ends with this Round.',
    de: '{{side}}: Die Crew passt und zieht sich zurück. Das Spiel endet mit dieser Runde.',
  },
  stop: { en: 'No more Turns for {{side}} in this Round.', de: 'Kein Zug mehr für {{side}} in dieser Runde.' },
  refused: { en: '{{who}} cannot do that after all. {{what}}', de: '{{who}} kann das doch nicht tun. {{what}}' },
  'use.crew': {
    en: '{{side}}: the crew uses {{source}}{{what}}.',
    de: '{{side}}: Die Crew nutzt „{{source}}“{{what}}.',
  },
  'use.for': {
    en: '{{side}}: the crew uses {{source}} for {{who}}{{what}}.',
    de: '{{side}}: Die Crew nutzt „{{source}}“ für {{who}}{{what}}.',
  },
  'use.own': { en: '{{who}} uses {{source}}{{what}}.', de: '{{who}} nutzt „{{source}}“{{what}}.' },
  'use.on': { en: ' on {{other}}', de: ', Ziel: {{other}}' },
  'use.hack': { en: '{{who}} tries to hack a terminal.', de: '{{who}} versucht, ein Terminal zu hacken.' },
  'use.rules/clear-mines': {
    en: '{{who}} tries to clear a Minefield.',
    de: '{{who}} versucht, ein Minenfeld zu räumen.',
  },
  'use.perks/kaboom': { en: '{{who}} blows itself up.', de: '{{who}} sprengt sich in die Luft.' },
  'use.perks/mind-control': {
    en: '{{who}} takes over the mind of {{other}}.',
    de: '{{who}} übernimmt den Geist von {{other}}.',
  },
  'use.perks/offerings': {
    en: '{{who}} makes an Offering to {{other}}.',
    de: '{{who}} bringt {{other}} eine Opfergabe.',
  },
  'way.low': { en: 'the low die', de: 'der niedrige Würfel' },
  'way.high': { en: 'the high die', de: 'der hohe Würfel' },
  'way.both': { en: 'both dice', de: 'beide Würfel' },
  'way.injury': { en: 'an Injury', de: 'eine Verletzung' },
  'way.harm': { en: 'its Harm', de: 'die Blessuren' },

  move: { en: '{{who}} moves{{far}}.', de: '{{who}} bewegt sich{{far}}.' },
  'move.get-moving': { en: '{{who}} Gets Moving{{far}}.', de: '{{who}} rückt{{far}} vor.' },
  'move.order': {
    en: '{{who}} follows the order and moves{{far}}.',
    de: '{{who}} folgt dem Befehl und rückt{{far}} vor.',
  },
  'move.back-off': { en: '{{who}} Backs Off{{far}}.', de: '{{who}} löst sich und weicht{{far}} zurück.' },
  'move.none': { en: '{{who}} stays in place.', de: '{{who}} bleibt stehen.' },
  hurry: { en: '{{who}} Hurries, for 1 more Fatigue.', de: '{{who}} eilt und nimmt dafür 1 weitere Ermüdung.' },
  'hurry.ploys/invaders-from-beyond': {
    en: '{{who}} Hurries for no Fatigue ({{source}}).',
    de: '{{who}} eilt ohne Ermüdung ({{source}}).',
  },
  orders_one: {
    en: '{{who}} gives a Movement Order to {{pieces}}, for 1 Fatigue.',
    de: '{{who}} gibt {{pieces}} einen Marschbefehl, für 1 Ermüdung.',
  },
  orders_other: {
    en: '{{who}} gives Movement Orders to {{pieces}}, for 1 Fatigue each.',
    de: '{{who}} gibt Marschbefehle an {{pieces}}, für je 1 Ermüdung.',
  },
  engage: { en: '{{who}} is now Engaged with {{pieces}}.', de: '{{who}} ist jetzt mit {{pieces}} gebunden.' },
  pushed: {
    en: '{{who}} is pushed{{far}} away from {{other}} ({{source}}).',
    de: '{{who}} wird{{far}} von {{other}} weggestoßen ({{source}}).',
  },
  pulled: {
    en: '{{who}} is pulled{{far}} towards {{other}} ({{source}}).',
    de: '{{who}} wird{{far}} zu {{other}} gezogen ({{source}}).',
  },
  leave: { en: '{{side}}: the crew leaves the battlefield.', de: '{{side}}: Die Crew räumt das Feld.' },
  'leave.carrying': { en: '{{who}} gets away with the cache.', de: '{{who}} entkommt mit den Vorräten.' },
  patchUp: { en: '{{who}} Patches Up.', de: '{{who}} verarztet sich.' },
  'patchUp.other': { en: '{{who}} Patches Up {{other}}.', de: '{{who}} verarztet {{other}}.' },
  rummage: { en: '{{who}} Rummages and rolls {{faces}}.', de: '{{who}} stöbert und würfelt {{faces}}.' },

  shoot: { en: '{{who}} Opens Fire at {{other}} ({{source}}).', de: '{{who}} feuert auf {{other}} ({{source}}).' },
  brawl: {
    en: '{{who}} Brawls with {{other}} ({{source}}).',
    de: '{{who}} greift {{other}} im Nahkampf an ({{source}}).',
  },
  block: {
    en: '{{who}} Blocks the Shot at {{other}}, so the attacker must pick another Target.',
    de: '{{who}} fängt den Schuss auf {{other}} ab: Der Angreifer muss ein anderes Ziel wählen.',
  },
  support_one: {
    en: '{{pieces}} gives Supporting Fire, for 1 Fatigue.',
    de: '{{pieces}} gibt Unterstützungsfeuer, für 1 Ermüdung.',
  },
  support_other: {
    en: '{{pieces}} give Supporting Fire, for 1 Fatigue each.',
    de: '{{pieces}} geben Unterstützungsfeuer, für je 1 Ermüdung.',
  },
  reroll: { en: '{{who}} Re-rolls ({{source}}): {{faces}}.', de: '{{who}} würfelt neu ({{source}}): {{faces}}.' },
  dice: {
    en: '{{source}}: the roll for {{side}} is {{faces}}.',
    de: '{{source}}: Der Wurf für {{side}} zeigt {{faces}}.',
  },
  'dice.model': { en: '{{source}}: {{who}} rolls {{faces}}.', de: '{{source}}: {{who}} würfelt {{faces}}.' },
  'dice.above': {
    en: '{{source}}: {{who}} rolls {{faces}}, with {{count}} above its {{what}}.',
    de: '{{source}}: {{who}} würfelt {{faces}}, davon {{count}} über der eigenen {{what}}.',
  },
  'dice.within': {
    en: '{{source}}: {{who}} rolls {{faces}}, with {{count}} no higher than its {{what}}.',
    de: '{{source}}: {{who}} würfelt {{faces}}, davon {{count}} nicht über der eigenen {{what}}.',
  },
  'dice.hazards/minefield': {
    en: '{{who}} has gone far through the Minefield, and rolls {{faces}}. A 1 trips a mine.',
    de: '{{who}} ist weit durchs Minenfeld gelaufen und würfelt {{faces}}. Eine 1 löst eine Mine aus.',
  },
  'dice.objectives/ambush': {
    en: '{{who}} rolls {{faces}}: 1–2 Sits Out, 3–6 comes later, 7–10 is caught in the Ambush.',
    de: '{{who}} würfelt {{faces}}: 1–2 setzt aus, 3–6 kommt später, 7–10 gerät in den Hinterhalt.',
  },
  'dice.rules/reserves': {
    en: 'The roll for the reserves of {{side}} is {{faces}}. Each 6 or more arrives now.',
    de: 'Der Wurf für die Reserve von {{side}} zeigt {{faces}}. Jede 6 oder mehr trifft jetzt ein.',
  },
  'dice.rules/retreat': {
    en: '{{side}}: the crew loots the Search Tokens that are left, and rolls {{faces}}.',
    de: '{{side}}: Die Crew plündert die übrigen Suchmarker und würfelt {{faces}}.',
  },
  'dice.rules/scenario-roll': {
    en: 'The roll for the Objective is {{faces}}, and {{count}} with Scouting Points.',
    de: 'Der Wurf um den Auftrag zeigt {{faces}}, mit Kundschaftspunkten {{count}}.',
  },
  critical: {
    en: 'A Luck Die has Hit. Critical Effect: {{source}}.',
    de: 'Ein Glückstreffer. Kritischer Effekt: {{source}}.',
  },
  explode: { en: 'A token explodes ({{source}}).', de: 'Ein Marker explodiert ({{source}}).' },
  'explode.mine': { en: 'A mine explodes under {{who}}.', de: 'Unter {{who}} explodiert eine Mine.' },

  wound: { en: '{{who}} Suffers {{what}}{{cause}}.', de: '{{who}} erleidet {{what}}{{cause}}.' },
  'wound.total': { en: 'It now has {{what}}.', de: 'Insgesamt: {{what}}.' },
  'wound.full': { en: 'It has no room for more Harm.', de: 'Das Limit an Blessuren ist erreicht.' },
  harm_one: { en: '1 Harm', de: '1 Blessur' },
  harm_other: { en: '{{count}} Harm', de: '{{count}} Blessuren' },
  injuries_one: { en: '1 Injury', de: '1 Verletzung' },
  injuries_other: { en: '{{count}} Injuries', de: '{{count}} Verletzungen' },
  heal: { en: '{{who}} recovers {{what}} ({{source}}).', de: '{{who}} heilt {{what}} ({{source}}).' },
  mend: { en: '{{who}} heals 1 Injury ({{source}}).', de: '{{who}} heilt 1 Verletzung ({{source}}).' },
  spared: { en: '{{who}} Suffers no Fatigue ({{source}}).', de: '{{who}} erleidet keine Ermüdung ({{source}}).' },
  'spared.perks/toughness': {
    en: '{{who}} stays standing, at its Harm Limit ({{source}}).',
    de: '{{who}} bleibt mit vollen Blessuren auf den Beinen ({{source}}).',
  },
  'spared.perks/odd-anatomy': {
    en: '{{who}} shrugs off the Critical Effect ({{source}}).',
    de: '{{who}} steckt den kritischen Effekt weg ({{source}}).',
  },
  'spared.ploys/shrug-it-off': {
    en: '{{who}} ignores the Critical Effect ({{source}}).',
    de: '{{who}} ignoriert den kritischen Effekt ({{source}}).',
  },
  'spared.perks/machine': {
    en: '{{who}} is immune to that Critical Effect ({{source}}).',
    de: '{{who}} ist gegen diesen kritischen Effekt immun ({{source}}).',
  },
  'spared.perks/mythical': { en: '{{who}} never flees ({{source}}).', de: '{{who}} flieht nie ({{source}}).' },
  out: { en: '{{who}} is Incapacitated{{cause}}.', de: '{{who}} ist kampfunfähig{{cause}}.' },
  'out.by': {
    en: '{{who}} is Incapacitated by {{other}}{{cause}}.',
    de: '{{other}} macht {{who}} kampfunfähig{{cause}}.',
  },
  captive: { en: '{{other}} takes {{who}} Captive.', de: '{{other}} nimmt {{who}} gefangen.' },
  steady: {
    en: '{{who}} needs no Confusion Test ({{source}}).',
    de: '{{who}} braucht keine Verwirrungsprobe ({{source}}).',
  },
  flee: { en: '{{who}} flees the battle in Confusion.', de: '{{who}} flieht verwirrt vom Feld.' },
  fatigue: { en: '{{who}} Suffers 1 Fatigue ({{source}}).', de: '{{who}} erleidet 1 Ermüdung ({{source}}).' },
  'fatigue.rules/confusion': {
    en: '{{who}} is Confused, and Takes 1 Fatigue so as not to flee.',
    de: '{{who}} ist verwirrt und nimmt 1 Ermüdung, um nicht zu fliehen.',
  },
  'fatigue.perks/mythical': {
    en: '{{who}} Takes {{count}} Fatigue ({{source}}).',
    de: '{{who}} nimmt {{count}} Ermüdung ({{source}}).',
  },
  'fatigue.ploys/the-way-of-cool': {
    en: '{{who}} loses its nerve and the Action, and Takes 1 Fatigue ({{source}}).',
    de: '{{who}} verliert die Nerven und die Aktion und nimmt 1 Ermüdung ({{source}}).',
  },
  recover: {
    en: '{{who}} recovers {{count}} Fatigue ({{source}}).',
    de: '{{who}} verliert {{count}} Ermüdung ({{source}}).',
  },

  chem: { en: 'A dose of {{what}} for {{side}} ({{source}}).', de: 'Eine Dosis {{what}} für {{side}} ({{source}}).' },
  'chem.wasted': {
    en: '{{side}}: no room for a fourth dose of {{what}} ({{source}}).',
    de: '{{side}}: kein Platz für eine vierte Dosis {{what}} ({{source}}).',
  },
  chemLost: {
    en: '{{side}}: a dose of {{what}} is lost ({{source}}).',
    de: '{{side}}: Eine Dosis {{what}} geht verloren ({{source}}).',
  },
  gain: { en: '{{side}}: {{what}} gained ({{source}}).', de: '{{side}}: {{what}} erhalten ({{source}}).' },
  'gain.lost': { en: '{{side}}: {{what}} lost ({{source}}).', de: '{{side}}: {{what}} verloren ({{source}}).' },
  'gain.spent': { en: '{{side}}: {{what}} spent ({{source}}).', de: '{{side}}: {{what}} ausgegeben ({{source}}).' },
  ployToken: {
    en: 'A Ploy Token goes back to {{side}} ({{source}}).',
    de: 'Ein Listenmarker geht an {{side}} zurück ({{source}}).',
  },
  'reveal.real': { en: 'A cache is revealed: it is real.', de: 'Ein Versteck wird aufgedeckt: Es ist echt.' },
  'reveal.decoy': { en: 'A cache is revealed: only a decoy.', de: 'Ein Versteck wird aufgedeckt: nur eine Attrappe.' },
  hacked: { en: '{{who}} has hacked the terminal.', de: '{{who}} hat das Terminal geknackt.' },
  markers_one: {
    en: 'The terminal holds out. Its marker gives the next try +1 die.',
    de: 'Das Terminal hält stand. Sein Hackmarker gibt dem nächsten Versuch +1 Würfel.',
  },
  markers_other: {
    en: 'The terminal holds out. Its markers give the next try +{{count}} dice.',
    de: 'Das Terminal hält stand. Seine Hackmarker geben dem nächsten Versuch +{{count}} Würfel.',
  },
  'markers.wiped': { en: 'The terminal is left with no markers.', de: 'Am Terminal bleibt kein Hackmarker.' },
  mettle: {
    en: '{{side}}: the crew has Proven Its Mettle, and all Spectators join the fight.',
    de: '{{side}}: Die Crew hat sich bewährt, und alle Zuschauer greifen ein.',
  },
  score_one: { en: '1 point for {{side}} ({{source}}).', de: '1 Punkt für {{side}} ({{source}}).' },
  score_other: { en: '{{count}} points for {{side}} ({{source}}).', de: '{{count}} Punkte für {{side}} ({{source}}).' },
  won: { en: 'Victory for {{side}}, {{score}}.', de: 'Sieg für {{side}}, {{score}}.' },
  'won.tied': {
    en: 'Victory for {{side}}, {{score}}: a tie goes to the Attacker.',
    de: 'Sieg für {{side}}, {{score}}: Bei Gleichstand siegt der Angreifer.',
  },
  drawn: { en: 'A draw, {{score}}.', de: 'Unentschieden, {{score}}.' },
} as const;
