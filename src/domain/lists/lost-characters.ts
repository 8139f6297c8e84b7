import type { Choices } from '../shared/form';
import { readStoreNumbers } from '../shared/store-numbers';
import { formatNumber } from '../shared/text';
import { MOST_ASKED_SINGLY, type Ask } from './ask';

/** What is left of an accent, a dash or a fixed space in a file that is not Unicode. */
export const LOST = '\uFFFD';

const BETWEEN_DIGITS = /(?<!\d)\d+(?: ?\uFFFD[\uFFFD ]*(?:stores? ?)?#?\d+)+/gi;
const LIKE_THOUSANDS = /^\d\d?\uFFFD\d{3}$/;

/** Away from the inside of a number, it makes no difference which character it was. */
export const legible = (text: string): string =>
  text.includes(LOST)
    ? text
        .replace(/(?<=\d )\uFFFD(?= \p{L})/gu, '-')
        .replace(/\bn\uFFFD(?= ?\d)/gi, '#')
        .replaceAll(LOST, ' ')
        .trim()
    : text;

const partsOf = (text: string) => text.split(/\D+/);

/** Each answer is what to put between the parts. */
function choicesFor(text: string): Choices {
  const parts = partsOf(text);
  const isRange = !readStoreNumbers(parts.join('-')).problem;
  return [
    ['+', `${parts.length > 2 ? 'Separate' : 'Two'} stores: ${parts.join(' and ')}`],
    ...(isRange ? [['-', `A range: ${parts.join(' to ')}`] as const] : []),
    ['join', `One store: ${parts.join('')}`],
  ];
}

/** Between digits it may have been a dash, a space between stores or one between thousands. */
export function withLostCharactersSettled(lines: string[], ask: Ask): string[] {
  const damaged = new Set(lines.flatMap((line) => line.match(BETWEEN_DIGITS) ?? []));
  const kindOf = (text: string) =>
    damaged.size > MOST_ASKED_SINGLY ? `alike ${LIKE_THOUSANDS.test(text)}` : text;
  const kinds = new Map<string, { example: string; count: number }>();
  for (const text of damaged) {
    const { example = text, count = 0 } = kinds.get(kindOf(text)) ?? {};
    kinds.set(kindOf(text), { example, count: count + 1 });
  }
  const answers = new Map(
    [...kinds].map(([kind, { example, count }]) => [
      kind,
      ask({
        id: `lost ${kind}`,
        text: `“${example}” has a character that could not be read${count > 1 ? `, as have ${formatNumber(count - 1)} more like it` : ''}. What does it mean?`,
        choices: choicesFor(example),
      }),
    ]),
  );
  return lines.map((line) =>
    line.replace(BETWEEN_DIGITS, (text) => {
      const answer = answers.get(kindOf(text));
      return answer ? partsOf(text).join({ '+': ' & ', '-': '-' }[answer] ?? '') : ' ';
    }),
  );
}
