import { readFileSync } from 'node:fs';
import { groupBy } from '../../src/domain/shared/group-by';

/** The source of `zone-places.ts`, from a zoneinfo folder. */
export function placesModule(folder: string): string {
  const rows = readFileSync(`${folder}/zone.tab`, 'utf8')
    .split('\n')
    .filter((line) => /^[A-Z]{2}\t/.test(line))
    .map((line) => line.split('\t'));
  const lines = [...groupBy(rows, ([country]) => country)].map(
    ([country, zones]) => `  ${country}: '${zones.map(([, , zone]) => zone).join(' ')}',`,
  );
  return `// Written by scripts/update-zones.ts, from zone.tab of the IANA Time Zone Database.

/** Each country's zones, under their present names. */
export const ZONES_BY_COUNTRY = {
${lines.join('\n')}
};
`;
}
