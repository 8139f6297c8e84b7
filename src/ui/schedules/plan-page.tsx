import { useCallback } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { forkJoin } from 'rxjs';
import { mayChangeVolume } from '../../domain/account/user';
import type { Plan } from '../../domain/schedules/plan';
import { Account } from '../../services/account/account';
import { Planning } from '../../services/schedules/planning';
import { WithFleet } from '../board/with-fleet';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { Loaded } from '../kit/states/loaded';
import { NotFound } from '../kit/states/not-found';
import { PlanEditor } from './plan-editor';
import { NEW_IDS } from './plan-parts';

export function PlanPage() {
  const { id = '' } = useParams();
  const day = new URLSearchParams(useLocation().search).get('day');
  const planning = useService(Planning);
  const load = useLoad(
    useCallback(() => forkJoin([planning.plans(), planning.zoneOf()]), [planning]),
  );
  const user = useService(Account).current();
  const mayUnmute = !!user && mayChangeVolume(user);
  const head = { id, name: '', players: [] };
  const blanks: Partial<Record<string, Plan>> = {
    [NEW_IDS.schedule]: { ...head, kind: 'schedule', blocks: [] },
    [NEW_IDS.event]: {
      ...head,
      kind: 'event',
      start: day ? `${day}T19:00` : '',
      end: day ? `${day}T22:00` : '',
      // Or a party that runs into a night's mute would be silent.
      ...(mayUnmute && { muted: false }),
    },
  };
  return (
    <Loaded {...load} what="Autopilot’s plans">
      {([plans, zoneOf]) => {
        const stored = plans.find((plan) => plan.id === id);
        const base = stored ?? (Object.hasOwn(blanks, id) && blanks[id]);
        return base ? (
          <WithFleet>
            {(players) => (
              <PlanEditor
                key={id}
                base={base}
                stored={stored}
                plans={plans.filter(({ isRunning }) => isRunning)}
                zoneOf={zoneOf}
                players={players}
                mayUnmute={mayUnmute}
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
