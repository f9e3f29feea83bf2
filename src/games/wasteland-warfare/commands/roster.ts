import { type Language, localise, translator } from '../../../text/phrases.ts';
import type { Report, Source } from '../../commands.ts';
import { rosterReport } from '../../roster-report.ts';
import { builtInContent as content } from '../content/built-in.ts';
import { modelCount } from '../rules/forces/check.ts';
import { Roster, readRoster } from '../rules/forces/roster.ts';
import { modelCost } from '../rules/kit.ts';
import { FORCE_WORDS, kitNames } from '../text/forces.ts';

export function checkRoster(source: Source, language: Language): Report {
  const t = translator(FORCE_WORDS, language);
  const { force, cost, breaches } = readRoster(content, source.parse(Roster));
  const heading = [
    force.name,
    t('spent', { cost, limit: force.limit }),
    t('modelCount', { count: modelCount(force) }),
    t(`prices.${force.prices}`),
  ];
  const rows = force.units.map((squad) => [
    squad.count,
    localise(content.units.get(squad.unit).name, language),
    kitNames({ content, language }, squad).join(', '),
    squad.count * modelCost(content, squad, force.prices),
  ]);
  const head = [t('models'), t('unit'), t('cards'), t('caps')];
  return rosterReport({ cost, breaches, heading, head, rows }, language);
}
