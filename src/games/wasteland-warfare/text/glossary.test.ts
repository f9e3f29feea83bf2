import { expect, test } from 'vitest';
import { productSources } from '../../../text/testing/sources.ts';
import { textsIn } from '../../../text/testing/written-texts.ts';

const CONTENT = import.meta.glob('../content/data/*.yaml', { eager: true, import: 'default' });

const phrases = textsIn(productSources('src/games/wasteland-warfare'), CONTENT).map(({ en = '', de = '' }) =>
  [en, de].map((text) => text.replace(/\{\{\w+\}\}/g, '')),
);

/** An English term, and the stem that its German text must have. `^…$` holds only a label to it. */
const GLOSSARY = {
  'WW-GLO-1': {
    Health: 'gesundheit',
    '[Uu]nit card': 'einheitenkarte',
    '[Bb]attlefield': 'schlachtfeld',
    '^Battle$': 'schlacht',
    '^Ability$': 'fähigkeit',
    '^Equipment$': 'ausrüstung',
    '^Target$': 'ziel',
    '[Aa]ttribute': 'attribut',
    '[Bb]ase damage': 'grundschaden',
    '[Dd]amage type|[Tt]ype of damage': 'schadensart',
    '[Pp]hysical(?!")': 'physisch',
    '[Ee]nergy': 'energie',
    '[Rr]adiation': 'strahlung',
    '[Rr]adiation token': 'strahlungsschadensmarker',
    '[Dd]amage token|[Rr]egular token': 'marker',
    '[Aa]rmour roll': 'rüstungsprobe',
    '[Ee]ffect di': 'effektwürfel',
    '[Ss]pecial effect': 'spezialeffekt',
    '[Qq]uick action': 'schnellaktion',
    '[Aa]ctivation': 'aktivier',
    '[Ll]uck token': 'glücksmarker',
    '[Cc]ritical attack': 'kritische[mnr]? angriff',
    '[Bb]ottle': 'flasche',
    'Laser Rifle': 'lasergewehr',
    '[Ss]et on fire': 'in brand',
    'Ready\\b(?!-)': 'ready',
    Endurance: 'endurance',
    '^[Bb]last$': 'blast',
    '^[Ss]tar$': 'star',
    '[Cc]rit meter': 'crit-meter',
    '[Pp]ower [Aa]rmou?r': 'power armor',
  },
  'WW-GLO-2': {
    '^Shooting$': 'fernkampf',
    '^Charge$': 'ansturm',
    '^Throw$': 'werfen',
    '^Prepare$': 'vorbereiten',
    '[Ee]xpertise': 'expertise',
    '[Cc]lose combat': 'nahkampf',
    '[Rr]eaction': 'rea[kg]',
    Awareness: 'wahrnehmung',
    '[Ee]ngaged': 'gebunden',
    '[Ss]kill die': 'fertigkeitswürfel',
    '[Ss]kill value': 'fertigkeitswert',
    '[Ll]ine of sight': 'sichtlinie',
    '[Cc]over\\b': 'deckung',
    '[Rr]uler': 'reichweitenlineal',
    '[Ss]trong armour': 'starke[nr]? rüstung',
    '[Dd]egraded': 'abgenutzt',
    '[Bb]attle cr': 'kampfschrei',
    '[Pp]ush back': 'rückstoß',
    '[Aa]ction point': 'aktionspunkt',
    '[Cc]ritical point': 'krit-punkt',
    Leader: 'anführer',
    Heroic: 'heroisch',
    '^On fire$': 'brennen',
    Poisoned: 'vergift',
    Frozen: 'unterkühl',
    Stunned: 'betäub',
    '[Bb]roken arm': 'armverletzung',
    '[Bb]roken leg': 'beinverletzung',
    '[Ss]catter': 'streu',
    '[Aa]rea damage': 'flächenschaden',
    '[Ii]nvestigation marker': 'ermittlungsmarker',
    '[Aa]ddict': 'abhängig',
  },
};

test.each([
  ['WW-GLO-1', 'of damage'],
  ['WW-GLO-2', 'of the other rules'],
])('%s: the German texts keep to the glossary’s terms %s', (rule) => {
  const strays = Object.entries(GLOSSARY[rule]).flatMap(([english, german]) => {
    const using = phrases.filter(([en]) => new RegExp(`\\b(?:${english})`).test(en));
    if (using.length === 0) return [`No text says "${english}".`];
    return using.filter(([, de]) => !new RegExp(german, 'i').test(de)).map(([en, de]) => `${german}: ${en} / ${de}`);
  });
  expect(strays).toEqual([]);
});
