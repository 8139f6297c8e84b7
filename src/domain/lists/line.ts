import { amongWords, isExcluding, readPlainly, saysSomething, type Entry } from './cell';
import { ungrouped } from './number-formats';
import type { Stores } from './stores';

const isOnlyWords = ({ text, named }: Entry) =>
  !named && !/\p{Nd}/u.test(text) && /\p{L}/u.test(text);

/** "And" parts two stores, but not a sentence such as "between 12 and 14". */
function readPhrase(phrase: string, stores: Stores): Entry[] {
  const whole = readPlainly(phrase, stores);
  if (whole) return [whole];
  const parts = phrase
    .split(/ (?:and|&) /i)
    .map((part) => readPlainly(part.trim(), stores) ?? amongWords(part.trim()));
  return parts.some(({ isDoubtful }) => isDoubtful) ? [amongWords(phrase)] : parts;
}

/** One typed line, where a word that is no number spoils only what follows it. */
export function readLine(text: string, stores: Stores): Entry[] {
  // Nobody types a dot or a fixed space between two stores.
  const number = /[, ]/.test(text) ? null : ungrouped(text);
  const whole = readPlainly(number ?? text, stores);
  if (whole) return [whole];

  const phrases = text.split(/[,;|\t]/).map((phrase) => phrase.trim());
  // "All except 12, 13" is about 13 too.
  const exceptAt = phrases.findIndex(isExcluding);
  const excepted = exceptAt < 0 ? [] : [amongWords(phrases.splice(exceptAt).join(', '))];
  const entries = phrases.flatMap((phrase) => readPhrase(phrase, stores));
  // "501, Al, 60" may be one row of a table.
  const wordsAt = entries.findIndex((entry) => isOnlyWords(entry) && saysSomething(entry));
  const isBare = (entry: Entry, at: number) =>
    wordsAt >= 0 && at > wordsAt && /^\d+$/.test(entry.text);
  return entries
    .map((entry, at) => (isBare(entry, at) ? { ...entry, isDoubtful: true } : entry))
    .concat(excepted);
}
