import { useCallback } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import type { Plan } from '../../domain/schedules/plan';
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
  const load = useLoad(useCallback(() => planning.plans(), [planning]));
  const head = { id, name: '', players: [] };
  const blanks: Partial<Record<string, Plan>> = {
    [NEW_IDS.schedule]: { ...head, kind: 'schedule', blocks: [] },
    [NEW_IDS.event]: {
      ...head,
      kind: 'event',
      start: day ? `${day}T19:00` : '',
      end: day ? `${day}T22:00` : '',
    },
  };
  return (
    <Loaded {...load} what="Autopilot’s plans">
      {(plans) => {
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
