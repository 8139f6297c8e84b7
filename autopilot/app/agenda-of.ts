import { inChunks } from '../chunks';
import { Agenda } from '../rules/agenda';
import type { StoredPlan } from '../rules/stored-plan';
import { PLANS_AT_ONCE } from '../storage/plans';

/** Each may have a schedule of 100 blocks, and so take milliseconds. */
export const PLANNED_AT_ONCE = 25;

export async function agendaOf(plans: StoredPlan[], fromMs: number, nowMs: number) {
  const agenda = new Agenda(fromMs, nowMs);
  await inChunks(plans, (some) => some.map((stored) => agenda.add(stored)), PLANS_AT_ONCE);
  return agenda;
}
