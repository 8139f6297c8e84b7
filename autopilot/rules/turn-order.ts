/** Each holds its list in memory, and a busy process would end none sooner for starting more. */
const POLLS_AT_ONCE = 3;

interface DueTurn {
  dueAtMs: number;
  /** A boundary or an edit has brought it on. Any other turn is a poll. */
  isUrgent: boolean;
}

/** Which of the turns that are due start now. A process that only waits for the API takes one more poll each time. */
export function turnsToStart<Turn extends DueTurn>(
  due: Turn[],
  pollsUnderWay: number,
  isBusy: boolean,
): Turn[] {
  const polls = due.filter(({ isUrgent }) => !isUrgent).sort((a, b) => a.dueAtMs - b.dueAtMs);
  const room = Math.max(POLLS_AT_ONCE - pollsUnderWay, isBusy ? 0 : 1);
  const chosen = new Set(polls.slice(0, room));
  return due.filter((turn) => turn.isUrgent || chosen.has(turn));
}
