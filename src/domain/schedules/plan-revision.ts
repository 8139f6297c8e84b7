import type { PlanFields } from './plan-form';

type Noted = Pick<PlanFields, 'revision'>;
/** Absent for a new plan. */
type Stored = { revision: number } | undefined;

/** The revision that an edit began on. It is saved against that, so that it cannot overwrite a later one unasked. */
export const revisionOf = (fields: Noted, stored: Stored): number | undefined =>
  stored && Number(fields.revision || stored.revision);

/** Somebody else has saved the plan since the edit began. */
export const isBehind = (fields: Noted, stored: Stored): boolean =>
  revisionOf(fields, stored) !== stored?.revision;
