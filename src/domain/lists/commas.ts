import type { Ask } from './ask';
import type { Stores } from './stores';

const GROUPED = /(?<!\d)[1-9]\d?,\d{3}(?!\d|e\+)/gi;
const LONE_GROUPED = /(?<![\d,])[1-9]\d{0,2},\d{3}(?!\d|,\d|e\+)/gi;

const joined = (text: string) => text.replace(',', '');

/** Read as four stores, "1,201 and 1,202" would name store 1 twice. */
function groupsThousands(lines: string[], stores: Stores): boolean {
  const found = [...new Set(lines.flatMap((line) => line.match(GROUPED) ?? []))];
  const repeats = new Set(found.map((text) => parseInt(text))).size < found.length;
  return repeats && found.every((text) => stores.has(joined(text)));
}

/** In typed text, "1,201" is one store or two. The account's numbers may rule either out. */
export function withCommasSettled(lines: string[], stores: Stores, ask: Ask): string[] {
  if (groupsThousands(lines, stores)) return lines.map((line) => line.replace(GROUPED, joined));
  const couldBeOne = (text: string) => text.length - 1 <= stores.mostDigits;
  const couldBeTwo = (text: string) => text.split(',').some((part) => stores.has(part));
  const example = lines
    .flatMap((line) => line.match(LONE_GROUPED) ?? [])
    .find((text) => couldBeOne(text) && couldBeTwo(text));
  const answer = example
    ? ask({
        id: 'comma',
        text: `Is “${example}” one store or two?`,
        choices: [
          ['one', `One: ${joined(example)}`],
          ['two', `Two: ${example.replace(',', ' and ')}`],
        ],
      })
    : 'one';
  if (answer === 'two') return lines;
  const settled = (text: string) => (!couldBeOne(text) ? text : answer ? joined(text) : ' ');
  return lines.map((line) => line.replace(LONE_GROUPED, settled));
}
