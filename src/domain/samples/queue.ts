export const QUEUE_LIMIT = 15;

export interface Queue<T> {
  items: T[];
  index: number;
  current: T;
  /** The list that it is a stretch of. A shuffled queue has none. */
  source?: { all: T[]; first: number };
}

type Items<T> = Pick<Queue<T>, 'items' | 'source'>;

/** Null past either end. */
export function queueAt<T>({ items, source }: Items<T>, index: number): Queue<T> | null {
  const current = items[index];
  return current === undefined ? null : { items, source, index, current };
}

export const queueFrom = <T>(all: T[], first: number): Queue<T> | null =>
  queueAt({ items: all.slice(first, first + QUEUE_LIMIT), source: { all, first } }, 0);

/** Draws from the whole list, so that a track past the limit has the same chance as any other. */
export function shuffledQueue<T>(all: T[], random: () => number): Queue<T> | null {
  const left = [...all];
  const drawn: T[] = [];
  while (left.length && drawn.length < QUEUE_LIMIT) {
    drawn.push(...left.splice(Math.floor(random() * left.length), 1));
  }
  return queueAt({ items: drawn }, 0);
}

export const stepped = <T>(queue: Queue<T>, by: number): Queue<T> | null =>
  queueAt(queue, queue.index + by);

/** The track before, even above the row that the queue began at. The very first stays. */
export function steppedBack<T>(queue: Queue<T>): Queue<T> | null {
  const { index, source } = queue;
  return !index && source?.first
    ? queueFrom(source.all, source.first - 1)
    : queueAt(queue, Math.max(index - 1, 0));
}

/** Where a queue that has ended waits: at the top of its playlist. */
export const rewound = <T>(queue: Queue<T>): Queue<T> | null =>
  queue.source?.first ? queueFrom(queue.source.all, 0) : queueAt(queue, 0);
