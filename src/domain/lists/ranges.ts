import type { Ask } from './ask';

const LOUDEST = 100;
const FROM_TO = /(?<!\d)(\d+) to (\d{1,3})(?!\d|[,.]\d{3})(?: ?%| percent)?/gi;
const ONLY_A_RANGE = /^(?:stores:? )?(\d+) to (\d+)$/i;

/** "Stores 41, 42 and 43 to 60" may end with a range, or with the volume that they should have. */
export function withRangesSettled(lines: string[], ask: Ask): string[] {
  const [, first, last] = (lines.length === 1 && ONLY_A_RANGE.exec(lines[0] ?? '')) || [];
  if (Number(first) < Number(last)) return lines;
  return lines.map((line) =>
    line.replace(FROM_TO, (text, from: string, to: string) => {
      if (Number(to) > LOUDEST) return text;
      const count = Number(to) - Number(from) + 1;
      const answer = ask({
        id: `range ${text}`,
        text: `Is “${text}” a range of stores?`,
        choices: [
          count > 1
            ? ['range', `Yes: the ${count} stores ${from} to ${to}`]
            : ['both', `No: the stores ${from} and ${to}`],
          ['first', `No: only store ${from}`],
        ],
      });
      return { range: `${from}-${to}`, both: `${from} & ${to}`, first: from }[answer ?? ''] ?? ' ';
    }),
  );
}
