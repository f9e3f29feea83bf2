import { type Language, localise, translator } from '../../../text/phrases.ts';
import type { Report, Source } from '../../commands.ts';
import { rosterReport } from '../../roster-report.ts';
import { builtInContent as content } from '../content/built-in.ts';
import { capsOf, profileOf } from '../rules/crews/profile.ts';
import { readRoster } from '../rules/crews/read-roster.ts';
import { Roster } from '../rules/crews/roster.ts';
import { CREW_WORDS, crewTotals, setName } from '../text/crews.ts';

export function checkRoster(source: Source, language: Language): Report {
  const t = translator(CREW_WORDS, language);
  const roster = source.parse(Roster);
  const { crew, cost, breaches } = readRoster(content, roster);
  const totals = crew ? [...crewTotals(content, crew, language), t('capsLeft', { caps: capsOf(content, crew) })] : [];
  const rows =
    crew?.models.map((member) => {
      const { name, role } = content.classes.get(member.class);
      return [
        member.name,
        `${localise(name, language)} (${t(role)})`,
        setName(content, member.weapons).name[language],
        profileOf(content, member, crew.figures).rating,
      ];
    }) ?? [];
  const head = [t('name'), t('class'), t('weapons'), t('rating')];
  return rosterReport({ cost, breaches, heading: [roster.name, roster.player, ...totals], head, rows }, language);
}
