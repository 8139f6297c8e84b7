import { formatNumber } from '../shared/text';
import { MOST_ASKED_SINGLY, type Ask } from './ask';
import type { Entry } from './cell';

const listed = (numbers: string[]) =>
  numbers.slice(0, 6).join(', ') + (numbers.length > 6 ? '…' : '');

/** An entry that awaits its answer is neither taken nor declined. */
export function withDoubtsSettled(
  entries: Entry[],
  ask: Ask,
): { taken: Entry[]; declined: Entry[] } {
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
  // A rounded number is never taken along with others: each could be another store's.
  const wordy = [...doubtful.values()].filter(({ doubt }) => !doubt);
  const [first] = wordy;
  const answerFor = (entry: Entry) =>
    first && !entry.doubt && wordy.length > MOST_ASKED_SINGLY
      ? askAbout(
          'words',
          `${formatNumber(wordy.length)} entries have words and numbers, such as “${first.text}”. Are the numbers stores?`,
          first,
        )
      : askAbout(`words ${entry.text}`, entry.doubt ?? `Does “${entry.text}” name a store?`, entry);
  const answers = entries.map((entry) => (entry.isDoubtful ? answerFor(entry) : 'yes'));
  const answered = (answer: string) => entries.filter((_, index) => answers[index] === answer);
  return { taken: answered('yes'), declined: answered('no') };
}
