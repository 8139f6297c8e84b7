import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { groupBy } from '../../src/domain/shared/group-by';

const sourceIn = (folder: string) => readFileSync(`${folder}/tzdata.zi`, 'utf8');

export const versionIn = (folder: string): string | undefined =>
  /^# version (\w+)/.exec(sourceIn(folder))?.[1];

/** What `zdump` says of every zone in a zoneinfo folder. Zones that agree share a paragraph. */
export function zdumpSample(folder: string, firstYear: number, endYear: number): string {
  const years = `${firstYear},${endYear}`;
  const names = [...sourceIn(folder).matchAll(/^(?:Z|L \S+) (\S+)/gm)].flatMap(([, name]) =>
    // That one stands for a machine whose zone has not been set.
    name && name !== 'Factory' ? name : [],
  );
  /** A line for each change: the new date and time on the wall, and the new offset. */
  const changesOf = (name: string) =>
    execFileSync('zdump', ['-i', '-c', years, `${folder}/${name}`], { encoding: 'utf8' })
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split('\t').slice(0, 3).join(' '))
      .join('\n');
  const groups = [...groupBy(names.sort(), changesOf)].map(
    ([changes, alike]) => `${alike.join(' ')}\n${changes}`,
  );
  return `${[`${versionIn(folder)} ${years}`, ...groups].join('\n\n')}\n`;
}
