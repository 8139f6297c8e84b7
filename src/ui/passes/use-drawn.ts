import { startTransition, useEffect, useState } from 'react';

const AT_FIRST = 12;
const AT_A_TIME = 100;

/** The start of a list, which grows to all of it. Working out thousands of codes at once would freeze the tab. */
export function useDrawn<Item>(items: Item[]): Item[] {
  const [count, setCount] = useState(AT_FIRST);
  const isBehind = count < items.length;
  useEffect(() => {
    if (isBehind) startTransition(() => setCount(count + AT_A_TIME));
  }, [isBehind, count]);
  return items.slice(0, count);
}
