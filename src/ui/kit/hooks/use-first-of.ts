import { useMemo, useState } from 'react';

/** Drawing 5,000 rows at once would freeze a phone. */
const AT_ONCE = 50;

/** The start of a long list, and the way to lengthen it while there is more. A new `topic` starts short again. */
export function useFirstOf<Item>(items: Item[], topic: string) {
  const [asked, setAsked] = useState({ topic, count: AT_ONCE });
  const count = asked.topic === topic ? asked.count : AT_ONCE;
  return {
    shown: useMemo(() => items.slice(0, count), [items, count]),
    showMore: items.length > count ? () => setAsked({ topic, count: count + AT_ONCE }) : null,
  };
}
