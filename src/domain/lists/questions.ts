import type { Choices } from '../shared/form';
import { grouped } from '../shared/text';
import type { Entry } from './cell';
import { isStore, placeOf, type ListedStore, type Stores } from './stores';

export interface Question {
  id: string;
  text: string;
  choices: Choices;
}

/** By each question's id. */
export type Answers = Partial<Record<string, string>>;

/** Notes the question, and gives its answer if it has one. */
export type Ask = (question: Question) => string | undefined;

/** More entries than this are asked about together. */
const MOST_ASKED_SINGLY = 5;
const LONE_GROUPED = /(?<![\d,])[1-9]\d{0,2},\d{3}(?![\d]|,\d)/g;

const listed = (numbers: string[]) =>
  numbers.slice(0, 6).join(', ') + (numbers.length > 6 ? '…' : '');

/** In typed text, "1,201" is one store or two. The account's numbers may rule either out. */
export function withCommasSettled(lines: string[], stores: Stores, ask: Ask): string[] {
  const longest = Math.max(...[...stores.keys()].map(({ length }) => length));
  const couldBeOne = (text: string) => text.length - 1 <= longest;
  const couldBeTwo = (text: string) => text.split(',').some((part) => isStore(part, stores));
  const example = lines
    .flatMap((line) => line.match(LONE_GROUPED) ?? [])
    .find((text) => couldBeOne(text) && couldBeTwo(text));
  const answer = example
    ? ask({
        id: 'comma',
        text: `Is “${example}” one store or two?`,
        choices: [
          ['one', `One: ${example.replace(',', '')}`],
          ['two', `Two: ${example.replace(',', ' and ')}`],
        ],
      })
    : 'one';
  if (answer === 'two') return lines;
  const settled = (text: string) =>
    !couldBeOne(text) ? text : answer ? text.replace(',', '') : ' ';
  return lines.map((line) => line.replace(LONE_GROUPED, settled));
}

/** An entry that is not taken loses its numbers, and one that awaits its answer is left out. */
export function withDoubtsSettled(entries: Entry[], ask: Ask): Entry[] {
  const doubtful = new Map(
    entries.filter(({ isDoubtful }) => isDoubtful).map((entry) => [entry.text, entry]),
  );
  const askAbout = (id: string, text: string, { numbers }: Entry) =>
    ask({
      id,
      text,
      choices: [
        ['yes', `Yes: ${listed(numbers)}`],
        ['no', 'No'],
      ],
    });
  const [first] = doubtful.values();
  const answerFor = (entry: Entry) =>
    first && doubtful.size > MOST_ASKED_SINGLY
      ? askAbout(
          'words',
          `${grouped(doubtful.size)} entries have words and numbers, such as “${first.text}”. Are the numbers stores?`,
          first,
        )
      : askAbout(`words ${entry.text}`, `Does “${entry.text}” name a store?`, entry);
  return entries.flatMap((entry) => {
    const answer = entry.isDoubtful ? answerFor(entry) : 'yes';
    return answer === 'yes' ? entry : answer ? { ...entry, numbers: [] } : [];
  });
}

/** Of stores that differ only in their zeros. A list that has kept its zeros means what it says. */
export function storesMeant(
  number: string,
  alike: ListedStore[],
  keepsZeros: boolean,
  ask: Ask,
): ListedStore[] {
  const exact = alike.filter((store) => store.number === number.toUpperCase());
  if (alike.length === 1) return alike;
  if (exact.length && keepsZeros) return exact;
  const answer = ask({
    id: `zeros ${number}`,
    text: `Which store is “${number}”?`,
    choices: [
      ...alike.map((store) => [store.number, `${store.number}: ${placeOf(store)}`] as const),
      ['*', alike.length > 2 ? 'All of them' : 'Both'],
    ],
  });
  return alike.filter((store) => answer === '*' || answer === store.number);
}

const ORDINAL = /^\(?(\d+)(?:[.)]\s+(?=\S)|(?::|\s+[-–—])?\s+(?=\D*\d))/;
/** Nothing but a numbered list is written so. */
const PLAINLY_ORDINAL = /^\(?\d+(?:[.):]\s|[\s–—-]+(?:store|#))/i;
/** Lines may have been deleted. */
const LARGEST_GAP = 3;

/** In "1. Store 12" and "2. Store 40", the numbers that count the lines are no stores. */
export function withoutOrdinals(lines: string[], ask: Ask): string[] {
  const numbered = lines.filter((line) => ORDINAL.test(line));
  const ordinals = numbered.map((line) => Number(ORDINAL.exec(line)?.[1]));
  const counts = ordinals.every((ordinal, index) => {
    const gap = ordinal - (ordinals[index - 1] ?? Infinity);
    return ordinal === 1 || (gap > 0 && gap <= LARGEST_GAP);
  });
  const isPlain = numbered.every((line) => PLAINLY_ORDINAL.test(line));
  if (!counts || (!isPlain && numbered.length < 2)) return lines;
  const answer = isPlain
    ? 'yes'
    : ask({
        id: 'ordinals',
        text: `Does the first number of “${numbered[0]}” only count the lines?`,
        choices: [
          ['yes', 'Yes'],
          ['no', 'No, it is a store'],
        ],
      });
  if (!answer) return lines.filter((line) => !ORDINAL.test(line));
  return answer === 'yes' ? lines.map((line) => line.replace(ORDINAL, '')) : lines;
}
