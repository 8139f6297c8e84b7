import type { personas } from '../../../mock-api/personas';
import type { PlayerRef } from '../../domain/players/player';
import type { testRoot } from '../test-app';
import type { Fault, RecordedMock } from './replies';

/** A user in front of the app. */
interface Visit extends ReturnType<typeof testRoot> {
  wait(ms?: number): Promise<void>;
}

export type Action = (visit: Visit) => unknown;

/** How a user comes to make one call, and how they can tell that it worked. */
export interface Row {
  /** As docs/openapi.yaml has it. */
  call: string;
  /** The manager by default; null for nobody. */
  as?: keyof typeof personas | null;
  player?: PlayerRef;
  at: string | ((mock: RecordedMock) => Promise<string>);
  /** The way to the call, while the server is well. */
  before?: Action[];
  /** By label. Typed after `before`, and none of it may be lost. */
  typed?: Record<string, string>;
  /** Makes the call. Without it, opening the page does. */
  act?: Action[];
  /** By default `act` again, or else the page's "Try again". */
  retry?: Action[];
  isDone: (visit: Visit) => boolean;
  /** The faults under which the user gets there all the same. */
  copesWith?: (fault: Fault) => boolean;
  /** What the page says in place of the fault's usual cause. */
  says?: Partial<Record<Fault, string>>;
  /** A write whose reply must hold more than "done". */
  needsReply?: boolean;
  /** A write whose reply must say "done" in so many words. */
  needsYes?: boolean;
  /** What is typed comes back after the session has ended, by way of these. */
  backToDraft?: Action[];
}

export const always = () => true;
export const wait =
  (ms: number): Action =>
  (visit) =>
    visit.wait(ms);

/** Whether this faulty reply to the row's call still says that a write was carried out. */
export const saysDone = ({ call, needsReply, needsYes }: Row, fault: Fault): boolean =>
  !call.startsWith('GET') &&
  !needsReply &&
  (fault === 'wrong-types' || (fault === 'empty' && !needsYes));
