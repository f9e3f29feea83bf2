/** Setting a game up, its settings, and its ending. */
export const SETUP = {
  side: { en: 'Whose side are you on?', de: 'Auf wessen Seite steht ihr?' },
  survivors: { en: 'Who sets out? (1 to {{most}})', de: 'Wer bricht auf? (1 bis {{most}})' },
  absent: { en: 'Out', de: 'Nicht' },
  human: { en: 'Player', de: 'Mensch' },
  normal: { en: 'Bot', de: 'Bot' },
  start: { en: 'Start the game', de: 'Partie starten' },
  nobody: { en: 'Pick a survivor', de: 'Wähle eine Figur' },

  'habit.ties': { en: 'Let Overseer settle enemies’ ties', de: 'Gleichstände der Gegner automatisch lösen' },
  'habit.firstPlayer': { en: 'Stay first player', de: 'Weiter die Runde beginnen' },
  'habit.assist': { en: 'Assist in fights', de: 'In Kämpfen helfen' },
  'habit.consent': { en: 'Agree to trades', de: 'Tausch zustimmen' },
  'habit.use': { en: 'Use {{card}}', de: '„{{card}}“ nutzen' },

  victory: { en: 'Victory', de: 'Sieg' },
  defeat: { en: 'Defeat', de: 'Niederlage' },
  overrun: { en: 'Too late', de: 'Zu spät' },
  wipedOut: { en: 'Nobody came back', de: 'Niemand kam zurück' },
  tally: {
    en: 'Rounds: {{round}} · Goals: {{goals}} · Fights: {{fights}}',
    de: 'Runden: {{round}} · Ziele: {{goals}} · Kämpfe: {{fights}}',
  },
  record: { en: 'Kills: {{kills}} · Deaths: {{deaths}}', de: 'Siege: {{kills}} · Gefallen: {{deaths}}' },
  chronicle: { en: 'How it went', de: 'Wie es dazu kam' },
  round: { en: 'Round {{round}}', de: 'Runde {{round}}' },
  playAgain: { en: 'Play again', de: 'Noch einmal spielen' },
} as const;
