import { plainDigits } from '../shared/digits';

export const CARD_TYPES = [
  { type: 'Visa', name: 'Visa', prefix: /^4/ },
  { type: 'MasterCard', name: 'Master Card', prefix: /^(5[1-5]|2[2-7])/ },
  { type: 'AmEx', name: 'American Express', prefix: /^3[47]/ },
  { type: 'Discover', name: 'Discover', prefix: /^(6011|622|64[4-9]|65)/ },
];

/** Drops spaces, dashes and the invisible marks that come with a paste. Any digit becomes 0 to 9. */
export const compact = (number: string): string =>
  plainDigits(number).replace(/[\s\p{Pd}\p{Cf}]/gu, '');

export const cardTypeOf = (number: string): string | null =>
  CARD_TYPES.find(({ prefix }) => prefix.test(compact(number)))?.type ?? null;

/** As it is printed on the card. */
export function groupCardNumber(number: string): string {
  const gapsAt = cardTypeOf(number) === 'AmEx' ? [4, 10] : [4, 8, 12, 16];
  return [...compact(number)]
    .map((digit, index) => (gapsAt.includes(index) ? ` ${digit}` : digit))
    .join('');
}

/**
 * Groups a number after an edit, and finds the caret's place in it.
 * An edit that deleted only a gap was meant for the digit beyond it.
 */
export function regroup(typed: string, caretAt: number, deletedGap?: 'backward' | 'forward') {
  const before = compact(typed.slice(0, caretAt)).slice(
    0,
    deletedGap === 'backward' ? -1 : undefined,
  );
  const after = compact(typed.slice(caretAt)).slice(deletedGap === 'forward' ? 1 : 0);
  const text = groupCardNumber(before + after);
  let caret = 0;
  while (compact(text.slice(0, caret)).length < before.length) caret++;
  return { text, caret };
}
