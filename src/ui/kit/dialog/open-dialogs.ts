import { BehaviorSubject } from 'rxjs';
import type { Stream } from '../../../services/shared/stream';

const open = new BehaviorSubject<string[]>([]);

/** The ids of the open modal dialogs, the topmost last. */
export const openDialogs$: Stream<string[]> = open;

export function noteOpenDialog(id: string): () => void {
  open.next([...open.value, id]);
  return () => open.next(open.value.filter((other) => other !== id));
}
