import moment from 'moment-timezone';
import { groupBy } from '../../src/domain/shared/group-by';
import { MINUTE_MS } from '../../src/domain/shared/time-units';

export const RULES_VERSION = moment.tz.dataVersion;

/** The letters that leave a reader in no doubt, by their hours from UTC. China and Cuba have a CST too. */
const CLEAR_LETTERS: Partial<Record<number, string[]>> = {
  [0]: ['UTC'],
  [-3]: ['ADT'],
  [-4]: ['AST', 'EDT'],
  [-5]: ['EST', 'CDT'],
  [-6]: ['CST', 'MDT'],
  [-7]: ['MST', 'PDT'],
  [-8]: ['PST', 'AKDT'],
  [-9]: ['AKST', 'HDT'],
  [-10]: ['HST'],
};

function stretchesOf(name: string, fromMs: number, toMs: number) {
  const { untils = [], offsets = [], abbrs = [] } = moment.tz.zone(name) ?? {};
  return untils.flatMap((untilMs, index) => {
    const lengthMs = Math.min(untilMs, toMs) - Math.max(untils[index - 1] ?? fromMs, fromMs);
    const [offset, letters = ''] = [-(offsets[index] ?? 0), abbrs[index]];
    const isClear = CLEAR_LETTERS[offset / 60]?.includes(letters);
    return lengthMs > 0 ? [[lengthMs / MINUTE_MS, offset, ...(isClear ? [letters] : [])]] : [];
  });
}

/** The source of `zone-data.ts`. Zones that agree in these years share a line. */
export function rulesModule(firstYear: number, endYear: number): string {
  const [fromMs, toMs] = [Date.UTC(firstYear), Date.UTC(endYear)];
  const groups = groupBy(moment.tz.names(), (name) =>
    JSON.stringify(stretchesOf(name, fromMs, toMs)),
  );
  return `// Written by scripts/update-zones.ts, for ${firstYear} to ${endYear - 1}. From the IANA Time Zone Database,
// which is in the public domain, as compiled by moment-timezone.

export const ZONE_DATA_VERSION = '${RULES_VERSION}';
export const ZONE_DATA_FROM_MS = ${fromMs};

/** Each zone's stretches follow each other without a gap. Offsets are in minutes east of UTC. */
export const ZONE_DATA: [names: string, stretches: [minutes: number, offset: number, letters?: string][]][] = [
${[...groups].map(([stretches, names]) => `  ['${names.join(' ')}', ${stretches}],`).join('\n')}
];
`;
}
