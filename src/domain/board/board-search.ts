import { mixLabel } from '../playback/mix';
import { searchTextOf, type Player } from '../players/player';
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

/** The players that hold every word, after those of the store whose number was typed. */
export function searchPlayers(players: Player[], query: string): Player[] {
  if (!query) return players;
  const words = searchable(query).split(/\s/);
  const holds = (player: Player, word: string) =>
    searchTextOf(player).includes(word) ||
    mixTextOf(player).includes(word) ||
    isOfVersion(word, player);

  const { numbers, problem } = readStoreNumbers(query);
  const wanted = numbers.length === 1 && !problem ? numbers.map(bareStoreNumber)[0] : null;
  const isExact = ({ storeNumber }: Player) => !!wanted && bareStoreNumber(storeNumber) === wanted;
  return [
    ...players.filter(isExact),
    ...players.filter((player) => words.every((word) => holds(player, word)) && !isExact(player)),
  ];
}
