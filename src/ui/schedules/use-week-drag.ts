import { useRef, useState, type PointerEvent } from 'react';
import { DAY_MINUTES } from '../../domain/schedules/wall-time';
import { moved, SNAP_MINUTES, stretched, type Piece } from '../../domain/schedules/week';

/** A press that moves less than this is a click. */
const SLACK_PX = 4;

interface Drag {
  /** Null for a piece that is being made. */
  index: number | null;
  piece: Piece;
}

type Grip = 'move' | 'start' | 'end';

/** Dragging on the week's grid: to make a piece, to move one and to stretch it. `onDrop` gets the result. */
export function useWeekDrag(onDrop: (drag: Drag) => void) {
  const [drag, setDrag] = useState<Drag | null>(null);
  const wasDragged = useRef(false);

  function begin(
    event: PointerEvent<HTMLElement>,
    index: number | null,
    pieceAt: (minute: number) => Piece,
    grip: Grip,
  ) {
    const target = event.currentTarget;
    const column = target.closest('[data-day]');
    // On a phone the week is a list, and a finger scrolls it.
    if (event.button || !column || getComputedStyle(column).position !== 'relative') return;
    event.stopPropagation();
    const { top, width, height } = column.getBoundingClientRect();
    const snapped = (px: number, round = Math.round) =>
      round(((px / height) * DAY_MINUTES) / SNAP_MINUTES) * SNAP_MINUTES;
    const [first, { pageX, pageY }] = [pieceAt(snapped(event.clientY - top, Math.floor)), event];
    let latest: Piece | null = null;
    wasDragged.current = false;

    const stop = new AbortController();
    const on = (
      type: 'pointermove' | 'pointerup' | 'pointercancel',
      handle: (event: globalThis.PointerEvent) => void,
    ) => addEventListener(type, handle, { signal: stop.signal });
    function finish(piece: Piece | null) {
      stop.abort();
      setDrag(null);
      if (piece) onDrop({ index, piece });
      // The click that ends a drag comes before this.
      setTimeout(() => (wasDragged.current = false));
    }
    on('pointermove', (now) => {
      const [dx, dy] = [now.pageX - pageX, now.pageY - pageY];
      if (!latest && Math.hypot(dx, dy) < SLACK_PX) return;
      wasDragged.current = true;
      const edge = index === null && dy < 0 ? 'start' : grip;
      latest =
        edge === 'move'
          ? moved(first, Math.round(dx / width), snapped(dy))
          : stretched(first, edge, snapped(dy));
      setDrag({ index, piece: latest });
    });
    on('pointerup', () => finish(latest ?? (index === null ? { ...first, minutes: 60 } : null)));
    on('pointercancel', () => finish(null));
  }

  return { drag, begin, wasDragged };
}
