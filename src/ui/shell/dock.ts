import type { ComponentType } from 'react';
import { BehaviorSubject } from 'rxjs';
import type { Stream } from '../../services/shared/stream';

/** The bottom edge of the workspace, where a section can leave a view that outlives its page. */
export class Dock {
  private readonly view = new BehaviorSubject<ComponentType | null>(null);
  readonly view$: Stream<ComponentType | null> = this.view;

  show(view: ComponentType): void {
    this.view.next(view);
  }
}
