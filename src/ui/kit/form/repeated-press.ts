import { fromEvent, merge, takeWhile } from 'rxjs';

/** Someone who has paused for this long has seen what is on screen now. */
const PAUSE_MS = 800;

/**
 * An impatient user goes on pressing where Submit was, and would hit whatever takes its place.
 * Those presses are dropped, until the user pauses or does anything else.
 */
export function ignoreRepeatedPresses({ left, right, top, bottom }: DOMRect): void {
  const isRepeat = (event: MouseEvent | KeyboardEvent) =>
    'key' in event
      ? event.key === 'Enter'
      : event.x >= left && event.x <= right && event.y >= top && event.y <= bottom;
  // By the event's own time, since a busy phone delivers it late.
  let lastMs = performance.now();
  merge(
    fromEvent<MouseEvent>(window, 'click', { capture: true }),
    fromEvent<KeyboardEvent>(window, 'keydown', { capture: true }),
  )
    .pipe(
      takeWhile(
        (event) => event.isTrusted && event.timeStamp < lastMs + PAUSE_MS && isRepeat(event),
      ),
    )
    .subscribe((event) => {
      lastMs = Math.max(lastMs, event.timeStamp);
      event.preventDefault();
      event.stopPropagation();
    });
}
