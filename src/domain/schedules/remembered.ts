/** A function that works out its answer once for each argument, or for each key of one. */
export function remembered<Given, Answer>(
  answerTo: (given: Given) => Answer,
  keyOf: (given: Given) => unknown = (given) => given,
): (given: Given) => Answer {
  const answers = new Map<unknown, Answer>();
  return (given) => {
    const key = keyOf(given);
    if (!answers.has(key)) answers.set(key, answerTo(given));
    return answers.get(key) as Answer;
  };
}
