import { useEffect, useRef, useState } from 'react';
import type { SeenPlan } from '../../contract/autopilot/plans';
import { refusalIn } from '../../domain/schedules/autopilot';
import type { Plan, StoreClocks } from '../../domain/schedules/plan';
import type { Chain } from '../../domain/schedules/plan-coverage';
import {
  BLANK_PLAN,
  planFields,
  planIn,
  planRules,
  type PlanFields,
} from '../../domain/schedules/plan-form';
import { isBehind, revisionOf } from '../../domain/schedules/plan-revision';
import { explainWrite } from '../../domain/shared/explanation';
import { changesIn, namesOf } from '../../domain/shared/form';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Planning } from '../../services/schedules/planning';
import { useForm } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';

export interface EditedPlan {
  base: Plan;
  /** Absent for a new plan. */
  stored: SeenPlan | undefined;
  /** Names the draft. Each copy has its own. */
  draftId: string;
  /** What the address chooses for a new plan. */
  prefill?: Partial<PlanFields>;
  /** A new event for chosen rooms starts as Unmuted. */
  unmutesByDefault: boolean;
  /** By revision, the plan's fields as this page has seen them. It outlives a reload of the plans. */
  seen: Map<string, string>;
}

/** A plan's form. Each change notes in the draft the revision that the edit began on. */
export function usePlanForm(
  { base, stored, draftId, prefill, unmutesByDefault, seen }: EditedPlan,
  chain: Chain,
  zoneOf: StoreClocks['zoneOf'],
  onSent: () => void,
) {
  const [planning, link] = [useService(Planning), useService(AutopilotLink)];
  // The form lacks these, and must not take out one that returns while it is open.
  const [missing] = useState(stored?.missing);
  const [moves, isMuteChosen] = [useRef(false), useRef(false)];

  const initial = planFields(base);
  const content = JSON.stringify(initial);
  useEffect(() => void (stored && seen.set(String(stored.revision), content)));
  /** A pause or a takeover makes a new revision, and changes nothing that an edit could undo. */
  const noted = ({ revision }: PlanFields) => ({
    revision: seen.get(revision) === content ? '' : revision,
  });

  const form = useForm({
    name: `plan.${draftId}`,
    initial,
    prefill: prefill && (() => prefill),
    rules: (values) => planRules(values, base, { zoneOf, nowMs: link.now() }, chain),
    kept: namesOf(BLANK_PLAN),
    send: (values) =>
      planning.save({
        ...planIn(values, base),
        revision: revisionOf(noted(values), stored),
        missing,
        ...(moves.current && { move: true }),
      }),
    explain: explainWrite(`The ${base.kind} was not saved`),
    onSent,
  });
  const { values, failure, attempt } = form;

  function muteFor(cover: string | undefined): Partial<PlanFields> {
    const usual = (some: string) => (some === 'players' ? 'false' : '');
    const follows =
      unmutesByDefault && !isMuteChosen.current && values.muted === usual(values.cover);
    return cover && follows ? { muted: usual(cover) } : {};
  }

  function change(changes: Partial<PlanFields>) {
    if ('muted' in changes) isMuteChosen.current = true;
    const revision = String(revisionOf(noted(values), stored) ?? '');
    form.change({ revision, ...muteFor(changes.cover), ...changes });
  }

  return {
    ...form,
    change,
    field: (name: keyof PlanFields) => ({
      ...form.field(name),
      onChange: ({ target }: { target: { value: string } }) => change({ [name]: target.value }),
    }),
    /** With `move`, the stores in a clash are taken out of the other plan. */
    save(move: boolean) {
      moves.current = move;
      form.submit();
    },
    isBehind: isBehind(noted(values), stored),
    /** The save was refused, and a later revision may be why. */
    mayBeOutdated: stored !== undefined && failure?.details.status === 409,
    /** Just this plan was refused for a clash that moving the stores would settle. */
    mayMove:
      refusalIn(failure).canMove && !!attempt && !namesOf(changesIn(values, attempt.values)).length,
    keepMine: () => change({ revision: String(stored?.revision) }),
  };
}
