import type { MouseEvent } from 'react';

/** For a button that can be ready again before the second half of a double click. */
export const onFirstClick =
  (act: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail <= 1) act();
  };
