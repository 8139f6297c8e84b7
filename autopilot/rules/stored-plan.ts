import type { Plan } from '../../src/domain/schedules/plan';

export interface StoredPlan {
  plan: Plan;
  /** Who runs it. */
  author: string;
  authorName?: string;
  revision: number;
  savedAtMs: number;
  /** Of two plans of equal rank, the older wins. */
  createdAtMs: number;
  /** Its author's link is on. */
  isRunning: boolean;
  /** When its author's list was last read. */
  listedAtMs: number;
  /** The players that have left its author's list, and which it therefore does not cover. */
  missing: ReadonlySet<string>;
}
