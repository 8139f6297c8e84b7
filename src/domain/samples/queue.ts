export const QUEUE_LIMIT = 15;

export interface Queue<T> {
  items: T[];
  index: number;
  current: T;
}

/** Null past either end. */
export function queueAt<T>(items: T[], index: number): Queue<T> | null {
  const current = items[index];
  return current === undefined ? null : { items, index, current };
}

export const queueFrom = <T>(all: T[], first: number): Queue<T> | null =>
  queueAt(all.slice(first, first + QUEUE_LIMIT), 0);

/** Draws from the whole list, so that a track past the limit has the same chance as any other. */
export function shuffledQueue<T>(all: T[], random: () => number): Queue<T> | null {
  const left = [...all];
  const drawn: T[] = [];
  while (left.length && drawn.length < QUEUE_LIMIT) {
    drawn.push(...left.splice(Math.floor(random() * left.length), 1));
  }
  return queueAt(drawn, 0);
}

export const stepped = <T>({ items, index }: Queue<T>, by: number): Queue<T> | null =>
  queueAt(items, index + by);
