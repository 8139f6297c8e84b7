import { searchable } from '../shared/search';
import type { Question } from './faq';

const FILLERS = new Set(
  `a an and any are at be been by can could did do does for from get has have how i if in is it its
  me my of on or our please so that the there this to was way we were what when where which who whom
  why will with you your`.split(/\s+/),
);
const NEGATION = /^(not|(is|are|was|do|does|did|has|wo|ca)nt|cannot)$/;
const ENDING = /^(.{3,}?)(?:ing|ed|es|s|e)$/;
/** An answer that scores less than this share of the best one only happens to have a word. */
const WEAKEST_SHARE = 0.25;

/** So that "stops", "stopped" and "stopping" are one word, as are "no" and "isn’t". */
const stemOf = (word: string) =>
  NEGATION.test(word) ? 'no' : word.replace(ENDING, '$1').replace(/(.)\1$/, '$1');

const wordsIn = (text: string): string[] =>
  (searchable(text).match(/[\p{L}\p{N}]+/gu) ?? [])
    .filter((word) => !FILLERS.has(word))
    .map(stemOf);

/** Its words, and each pair of neighbors: "no music" means more than "no" and "music" apart. */
function termsIn(text: string): string[] {
  const words = wordsIn(text);
  return [...words, ...words.slice(1).map((word, index) => `${words[index]} ${word}`)];
}

/** How much each term says about an entry. Of two questions with a word, the shorter is more about it. */
function weightsOf({ question, alsoAsked = [], answer }: Question): Map<string, number> {
  const fields: [text: string, weight: number][] = [
    [answer, 1],
    ...alsoAsked.map((text): [string, number] => [text, 3 + 3 / wordsIn(text).length]),
    [question, 4 + 3 / wordsIn(question).length],
  ];
  const weights = new Map<string, number>();
  for (const [text, weight] of fields)
    for (const term of termsIn(text)) weights.set(term, Math.max(weight, weights.get(term) ?? 0));
  return weights;
}

/** For a word that is still being typed. */
const weightOfStart = (start: string, weights: Map<string, number>): number =>
  Math.max(0, ...[...weights].map(([term, weight]) => (term.startsWith(start) ? weight : 0)));

/** The questions that a query is about, best first. A term counts for more, the fewer have it. */
export function bestAnswers(questions: Question[], query: string): Question[] {
  const entries = questions.map((question) => ({
    question,
    weights: weightsOf(question),
    score: 0,
  }));
  const last = wordsIn(query).at(-1);
  for (const term of new Set(termsIn(query))) {
    const isBegun = term === last && !entries.some(({ weights }) => weights.has(term));
    const hits = entries
      .map((entry) => ({
        entry,
        weight: isBegun ? weightOfStart(term, entry.weights) : (entry.weights.get(term) ?? 0),
      }))
      .filter(({ weight }) => weight > 0);
    const rarity = Math.log(1 + entries.length / hits.length);
    for (const { entry, weight } of hits) entry.score += weight * rarity;
  }
  const best = Math.max(...entries.map(({ score }) => score));
  return entries
    .filter(({ score }) => score > best * WEAKEST_SHARE)
    .sort((a, b) => b.score - a.score)
    .map(({ question }) => question);
}

/** "How do I" alone is no reason to say that nothing was found. */
export const isSearch = (query: string): boolean => wordsIn(query).length > 0;
