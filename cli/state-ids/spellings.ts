import { LOST } from '../../src/domain/lists/lost-characters';
import { isoCodeOf, STATES, type State } from '../../src/domain/places/states';
import { plainDigits } from '../../src/domain/shared/digits';
import { searchable } from '../../src/domain/shared/search';

const OTHER_NAMES: Record<string, string[]> = {
  'US-DC': ['Washington DC'],
  'CA-NL': ['Newfoundland', 'Newfoundland & Labrador'],
  'CA-NT': ['Northwest Territory'],
  // The only name with an accent, which a file in Windows-1252 loses.
  'CA-QC': [`Qu${LOST}bec`],
  'CA-YT': ['Yukon Territory'],
};
const OTHER_CODES: Record<string, string[]> = { 'CA-NL': ['NF'], 'CA-QC': ['PQ'], 'CA-YT': ['YK'] };

export const COUNTRY_NAMES = {
  US: ['United States', 'United States of America', 'US', 'USA'],
  CA: ['Canada', 'CA', 'CAN'],
};

/** Without case, accents, spaces or punctuation. */
export const keyOf = (cell: string): string => searchable(cell).replace(/[^\p{L}\p{N}]/gu, '');

export type Lookup = (cell: string) => State | undefined;

function lookupBy(spellings: (state: State) => string[]): Lookup {
  const states = new Map(
    STATES.flatMap((state) => spellings(state).map((text) => [keyOf(text), state] as const)),
  );
  return (cell) => states.get(keyOf(cell));
}

export const byName = lookupBy((state) => [state.name, ...(OTHER_NAMES[isoCodeOf(state)] ?? [])]);
export const byIsoCode = lookupBy((state) => [isoCodeOf(state)]);
export const byCode = lookupBy((state) => [
  state.abbreviation,
  isoCodeOf(state),
  ...(OTHER_CODES[isoCodeOf(state)] ?? []),
]);

/** A spreadsheet may write 12 as 12.0, but 1.000 could be one or a thousand. */
export function wholeNumberIn(cell: string): number | undefined {
  const [, digits] = /^'?(\d{1,15})(?:[.,]00?)?$/.exec(plainDigits(cell)) ?? [];
  return digits === undefined ? undefined : Number(digits);
}
