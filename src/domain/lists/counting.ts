import type { Ask } from './ask';
import { isExcluding } from './cell';

const ORDINAL = /^\(?(\d+)(?:\. (?=\S)|\) ?(?=\S)|(?::| [-–—])?\s(?=\D*\d))/;
/** Nothing but a numbered list is written so. */
const PLAINLY_ORDINAL = /^\(?\d+(?:[.:]\s|\)|[\s–—-]+(?:store|#))/i;
/** It counts even where its list does not start at 1. */
const MARKED_ORDINAL = /^\(?\d{1,3}(?:\. |\))\D*\d/;
const NEXT_ORDINAL = /[,;]? (?=\(?\d{1,3}(?:\. |\))\D*\d)/;
/** Lines may have been deleted. */
const LARGEST_GAP = 3;

/** In "1. Store 12" and "2. Store 40", the numbers that count the lines are no stores. */
export function withoutOrdinals(written: string[], ask: Ask): string[] {
  const lines = written.flatMap((line) =>
    /^\(?1[.)]/.test(line) ? line.split(NEXT_ORDINAL) : line,
  );
  const numbered = lines.filter((line) => ORDINAL.test(line));
  const ordinals = numbered.map((line) => Number(ORDINAL.exec(line)?.[1]));
  const counts = ordinals.every((ordinal, index) => {
    const gap = ordinal - (ordinals[index - 1] ?? Infinity);
    return ordinal === 1 || (gap > 0 && gap <= LARGEST_GAP);
  });
  const isPlain = counts && numbered.every((line) => PLAINLY_ORDINAL.test(line));
  const isLikely = isPlain || (counts && numbered.length > 1);
  const pattern = isLikely ? ORDINAL : MARKED_ORDINAL;
  const example = lines.find((line) => pattern.test(line));
  if (example === undefined) return lines;
  const answer = isPlain
    ? 'yes'
    : ask({
        id: 'ordinals',
        text: `Does the first number of “${example}” only count the lines?`,
        choices: [
          ['yes', 'Yes'],
          ['no', 'No, it is a store'],
        ],
      });
  if (!answer) return lines.filter((line) => !pattern.test(line));
  return lines.map((line) =>
    answer === 'yes' && pattern.test(line) ? line.replace(ORDINAL, '') : line,
  );
}

const PLAIN_COUNT = /^[\p{L} ]*\d{1,3} (?:stores?|locations?) ?:|\(\d+ (?:stores?|locations?)\)/giu;
const LEADING_COUNT = /^(\d{1,3}) stores\b(?=\W*\d)/i;

/** In "3 stores: 1301, 1302, 1305", the 3 is no store. */
export const withoutCounts = (lines: string[], ask: Ask): string[] =>
  lines.flatMap((written) => {
    const line = isExcluding(written) ? written : written.replace(PLAIN_COUNT, '').trim();
    const [count] = LEADING_COUNT.exec(line) ?? [];
    if (!count) return line;
    const answer = ask({
      id: `count ${count}`,
      text: `Does “${count}” only say how many follow?`,
      choices: [
        ['yes', 'Yes'],
        ['no', `No, ${parseInt(count)} is a store`],
      ],
    });
    return answer === 'yes' ? line.slice(count.length) : answer ? line : [];
  });
