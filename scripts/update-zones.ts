// Writes the time-zone rules that the package carries, and the sample of `zdump` that tests them.
// Its argument is a zoneinfo folder of the same release as the installed `moment-timezone`.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { placesModule } from './zones/places-module';
import { RULES_VERSION, rulesModule } from './zones/rules-module';
import { versionIn, zdumpSample } from './zones/zdump-sample';

const folder = resolve(process.argv[2] ?? '/usr/share/zoneinfo');
const year = new Date().getUTCFullYear();

if (versionIn(folder) === RULES_VERSION) {
  writeFileSync('src/domain/schedules/zone-data.ts', rulesModule(year - 2, year + 13));
  writeFileSync('src/domain/schedules/zone-places.ts', placesModule(folder));
  writeFileSync('src/domain/schedules/zdump-sample.txt', zdumpSample(folder, year, year + 3));
  console.log(`The time-zone rules are now those of ${RULES_VERSION}.`);
} else {
  console.error(
    `${folder} has release ${versionIn(folder)}, and moment-timezone has ${RULES_VERSION}. Update the older one.`,
  );
  process.exitCode = 1;
}
