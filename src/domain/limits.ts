import { counted, grouped } from './text';

const ACCOUNT_LIMIT = 5000;

/** An account past the limit still gets every row: only the promise of speed ends there. */
export const accountSizeNote = (count: number, noun: string): string | null =>
  count > ACCOUNT_LIMIT
    ? `This account has ${counted(count, noun)}, which is past the supported ${grouped(ACCOUNT_LIMIT)}. None is left out, but this page may be slow.`
    : null;
