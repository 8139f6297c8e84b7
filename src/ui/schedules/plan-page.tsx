import { useCallback, useState } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { forkJoin } from 'rxjs';
import type { SeenPlan } from '../../contract/autopilot/plans';
import { mayChangeVolume } from '../../domain/account/user';
import type { Plan } from '../../domain/schedules/plan';
import { Account } from '../../services/account/account';
import { OpeningHours } from '../../services/schedules/opening-hours';
import { Planning } from '../../services/schedules/planning';
import { SharedGroups } from '../../services/schedules/shared-groups';
import { WithFleet } from '../board/with-fleet';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { Loaded } from '../kit/states/loaded';
import { NotFound } from '../kit/states/not-found';
import { PlanEditor } from './plan-editor';
import { NEW_IDS } from './plan-parts';
import type { EditedPlan } from './use-plan-form';

/** The plan that an address opens: a stored one, a copy or a blank. Null if there is none. */
function openedBy(
  id: string,
  query: URLSearchParams,
  plans: SeenPlan[],
  mayUnmute: boolean,
): Omit<EditedPlan, 'seen'> | null {
  const stored = plans.find((plan) => plan.id === id);
  const usual = { stored, draftId: id, unmutesByDefault: false };
  if (stored) return { ...usual, base: stored };
  if (!Object.values(NEW_IDS).includes(id)) return null;

  const [copy, group, day] = ['copy', 'group', 'day'].map((name) => query.get(name));
  if (copy) {
    const source = plans.find((plan) => plan.id === copy);
    if (!source) return null;
    const base = { ...source, id, name: `${source.name} copy`, isPaused: undefined };
    return { ...usual, base, draftId: `${id}.${copy}` };
  }

  const prefill = query.has('everyone')
    ? { cover: 'everyone', muted: '' }
    : group
      ? { cover: 'group', group, muted: '' }
      : undefined;
  const head = { id, name: '', players: [] };
  if (id === NEW_IDS.schedule) {
    const base: Plan = { ...head, kind: 'schedule', blocks: [] };
    // A draft of its own, or one that was begun for some rooms would take its place.
    return query.has('everyone')
      ? {
          ...usual,
          base,
          prefill: { ...prefill, name: 'Default schedule' },
          draftId: `${id}.everyone`,
        }
      : { ...usual, prefill, base };
  }
  const base: Plan = {
    ...head,
    kind: 'event',
    start: day ? `${day}T19:00` : '',
    end: day ? `${day}T22:00` : '',
    // Or a party that runs into a night's mute would not be heard.
    ...(mayUnmute && { muted: false }),
  };
  return { ...usual, prefill, base, unmutesByDefault: mayUnmute };
}

export function PlanPage() {
  const { id = '' } = useParams();
  const { search } = useLocation();
  // Keyed, so that a copy starts from the plans as they are by then.
  return <OpenedPlan key={id + search} id={id} query={new URLSearchParams(search)} />;
}

function OpenedPlan({ id, query }: { id: string; query: URLSearchParams }) {
  const [planning, hours, shared] = [
    useService(Planning),
    useService(OpeningHours),
    useService(SharedGroups),
  ];
  const load = useLoad(
    useCallback(
      () => forkJoin([planning.plans(), hours.factsOf(), shared.all()]),
      [planning, hours, shared],
    ),
  );
  const [seen] = useState(() => new Map<string, string>());
  const user = useService(Account).current();
  const mayUnmute = !!user && mayChangeVolume(user);
  return (
    <Loaded {...load} what="The plan">
      {([plans, factsOf, groups]) => {
        const opened = openedBy(id, query, plans, mayUnmute);
        return opened ? (
          <WithFleet>
            {(players) => (
              <PlanEditor
                {...opened}
                seen={seen}
                plans={plans}
                factsOf={factsOf}
                groups={groups}
                players={players}

                onReload={load.onRetry}
              />
            )}
          </WithFleet>
        ) : (
          <NotFound />
        );
      }}
    </Loaded>
  );
}
