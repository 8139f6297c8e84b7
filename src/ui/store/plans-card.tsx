import { CalendarClock, CalendarDays } from 'lucide-react';
import { useCallback } from 'react';
import { Link } from 'react-router-dom';
import { forkJoin } from 'rxjs';
import type { SeenPlan } from '../../contract/autopilot/plans';
import { playerKey, type Player } from '../../domain/players/player';
import { roomNameOf } from '../../domain/players/room-name';
import { eventTimesText } from '../../domain/schedules/plan-wording';
import { pathTo } from '../../domain/shared/paths';
import { namesText } from '../../domain/shared/text';
import { plansAt } from '../../domain/store/store-plans';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Planning } from '../../services/schedules/planning';
import { buttonClass } from '../kit/controls/button';
import { Muted } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { dotted } from '../kit/list/tiles';
import { Loaded } from '../kit/states/loaded';
import { runnerText } from '../schedules/plan-parts';
import { Entries } from './entries';
import { PartCard } from './part-card';
import type { StoreProps } from './slots';

function noteOn(plan: SeenPlan, players: Player[]): string {
  const rooms = players.filter((player) => plan.players.includes(playerKey(player)));
  const weekly = plan.everyone
    ? 'Default schedule'
    : plan.group
      ? 'Its group’s schedule'
      : 'Schedule';
  return dotted(
    plan.kind === 'event' ? eventTimesText(plan) : weekly,
    rooms.length < players.length ? namesText(rooms.map(roomNameOf), 3) : '',
    runnerText(plan),
  );
}

export function PlansCard({ players }: StoreProps) {
  const [planning, link] = [useService(Planning), useService(AutopilotLink)];
  const load = useLoad(
    useCallback(() => forkJoin([planning.plans(), planning.zoneOf()]), [planning]),
  );
  return (
    <PartCard
      title="Plans"
      icon={CalendarClock}
      action={
        <Link to={pathTo('schedules')} className={buttonClass('quiet')}>
          All plans
        </Link>
      }
    >
      <Loaded {...load} what="Its plans" isBare>
        {([all, zoneOf]) => {
          const plans = plansAt(players, all, zoneOf, link.now());
          return plans.length ? (
            <Entries
              noun="plan"
              entries={plans.map((plan) => ({
                to: pathTo('plan', plan.id),
                icon: plan.kind === 'event' ? CalendarDays : CalendarClock,
                name: plan.name,
                note: noteOn(plan, players),
              }))}
            />
          ) : (
            <Muted>
              No schedule or event covers this store, so its music changes only by hand.
            </Muted>
          );
        }}
      </Loaded>
    </PartCard>
  );
}
