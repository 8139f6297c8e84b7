import { mixLabel } from '../playback/mix';
import { searchTextOf, splitTitle, type Player } from '../players/player';
import { searchable } from '../shared/search';
import { bareStoreNumber, readStoreNumbers } from '../shared/store-numbers';

const mixTexts = new Map<string, string>();

function mixTextOf(player: Player): string {
  const label = mixLabel(player);
  const text = mixTexts.get(label) ?? searchable(label);
  mixTexts.set(label, text);
  return text;
}

/** Only a word with a dot is taken for a version, or "4" would find every player on 5.4. */
const isOfVersion = (word: string, { version }: Player) =>
  word.includes('.') && version.toLowerCase().includes(word);

function hasNumberIn(query: string): (player: Player) => boolean {
  const { numbers, problem } = readStoreNumbers(query);
  const wanted = numbers.length === 1 && !problem ? numbers.map(bareStoreNumber)[0] : null;
  return ({ storeNumber }) => !!wanted && bareStoreNumber(storeNumber) === wanted;
}

/** The players that hold every word, after those of the store whose number was typed. */
export function searchPlayers(players: Player[], query: string): Player[] {
  if (!query) return players;
  const words = searchable(query).split(/\s/);
  const holds = (player: Player, word: string) =>
    searchTextOf(player).includes(word) ||
    mixTextOf(player).includes(word) ||
    isOfVersion(word, player);

  const isExact = hasNumberIn(query);
  return [
    ...players.filter(isExact),
    ...players.filter((player) => words.every((word) => holds(player, word)) && !isExact(player)),
  ];
}

const wordsIn = (text: string): string[] => searchable(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * Those of the found players that a query names: by store number, or else by a whole name, or else
 * by whole words. "12" also finds store 112, and "bar" Barton, and nobody means those.
 */
export function namedBy(found: Player[], query: string): Player[] {
  if (!query.trim()) return found;
  const words = wordsIn(query);
  const namesOf = ({ title, locationName, zoneName }: Player) =>
    [title, locationName, zoneName, ...splitTitle(title, zoneName)].map(wordsIn);
  const tests: ((player: Player) => boolean)[] = [
    hasNumberIn(query),
    (player) => namesOf(player).some((name) => name.length > 0 && name.join() === words.join()),
    (player) => {
      const own = wordsIn(searchTextOf(player));
      return words.length > 0 && words.every((word) => own.includes(word));
    },
  ];
  return tests.reduce<Player[]>((named, test) => (named.length ? named : found.filter(test)), []);
}
