import { useState } from 'react';
import type { SeenPlan } from '../../contract/autopilot/plans';
import type { Plan, StoreClocks } from '../../domain/schedules/plan';
import {
  BLANK_PLAN,
  planFields,
  planIn,
  planRules,
  type PlanFields,
} from '../../domain/schedules/plan-form';
import { isBehind, revisionOf } from '../../domain/schedules/plan-revision';
import { explainWrite } from '../../domain/shared/explanation';
import { namesOf } from '../../domain/shared/form';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Planning } from '../../services/schedules/planning';
import { useForm } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';

export interface EditedPlan {
  base: Plan;
  /** Absent for a new plan. */
  stored: SeenPlan | undefined;
  plans: SeenPlan[];
  zoneOf: StoreClocks['zoneOf'];
}

/** A plan's form. Each change notes in the draft the revision that the edit began on. */
export function usePlanForm({ base, stored, zoneOf }: EditedPlan, onSent: () => void) {
  const [planning, link] = [useService(Planning), useService(AutopilotLink)];
  // The form lacks these, and must not take out one that returns while it is open.
  const [missing] = useState(stored?.missing);
  const form = useForm({
    name: `plan.${base.id}`,
    initial: planFields(base),
    rules: (values) => planRules(values, base, { zoneOf, nowMs: link.now() }),
    kept: namesOf(BLANK_PLAN),
    send: (values) =>
      planning.save({ ...planIn(values, base), revision: revisionOf(values, stored), missing }),
    explain: explainWrite(`The ${base.kind} was not saved`),
    onSent,
  });
  const change = (changes: Partial<PlanFields>) =>
    form.change({ revision: String(revisionOf(form.values, stored) ?? ''), ...changes });
  return {
    ...form,
    change,
    field: (name: keyof PlanFields) => ({
      ...form.field(name),
      onChange: ({ target }: { target: { value: string } }) => change({ [name]: target.value }),
    }),
    isBehind: isBehind(form.values, stored),
    /** The save was refused, and a later revision may be why. */
    mayBeOutdated: stored !== undefined && form.failure?.details.status === 409,
    keepMine: () => change({ revision: String(stored?.revision) }),
  };
}
