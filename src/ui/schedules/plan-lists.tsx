import { CalendarClock, Plus } from 'lucide-react';
import { useCallback } from 'react';
import { Link } from 'react-router-dom';
import { outrankedIn } from '../../domain/schedules/outranked';
import { pathTo } from '../../domain/shared/paths';
import { Planning } from '../../services/schedules/planning';
import { buttonClass } from '../kit/controls/button';
import { Card, Muted } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { Tile, Tiles } from '../kit/list/tiles';
import { Loaded } from '../kit/states/loaded';
import { EventCalendar } from './event-calendar';
import styles from './plan-lists.module.css';
import { NEW_IDS, noteOn } from './plan-parts';
import { SectionHeading } from './section-heading';
import { useSharedGroups } from './use-shared-groups';
import { inksFor } from './week-inks';
import { WeekPicture } from './week-picture';

export function PlanLists() {
  const planning = useService(Planning);
  const groups = useSharedGroups().groups ?? [];
  return (
    <Loaded {...useLoad(useCallback(() => planning.plans(), [planning]))} what="The plans">
      {(plans) => {
        const weekly = plans
          .flatMap((plan) => (plan.kind === 'schedule' ? plan : []))
          .sort((a, b) => Number(!!b.everyone) - Number(!!a.everyone));
        const [outranked, inks] = [outrankedIn(weekly), inksFor(weekly)];
        const hasDefault = weekly.some(({ everyone }) => everyone);
        return (
          <>
            <SectionHeading
              title="Weekly schedules"
              about="Set the mix and the volume for the same times each week."
            >
              <NewLink kind="schedule" isPrimary={hasDefault} />
            </SectionHeading>
            {!hasDefault && <DefaultOffer />}
            {weekly.length > 0 && (
              <div className={styles.weekly}>
                <Tiles label="Weekly schedules">
                  {weekly.map((plan) => (
                    <Tile
                      key={plan.id}
                      to={pathTo('plan', plan.id)}
                      title={plan.name}
                      note={noteOn(plan, groups, outranked.get(plan.id))}
                    >
                      <WeekPicture schedule={plan} inks={inks} />
                    </Tile>
                  ))}
                </Tiles>
              </div>
            )}
            <SectionHeading
              title="Events"
              about="For a party or a season. While it lasts, an event overrides the schedule."
            >
              <NewLink kind="event" />
            </SectionHeading>
            <EventCalendar
              groups={groups}
              events={plans.flatMap((plan) => (plan.kind === 'event' ? plan : []))}
            />
          </>
        );
      }}
    </Loaded>
  );
}

const NewLink = ({ kind, isPrimary }: { kind: keyof typeof NEW_IDS; isPrimary?: boolean }) => (
  <Link
    to={pathTo('plan', NEW_IDS[kind])}
    className={buttonClass(isPrimary ? 'primary' : undefined)}
  >
    <Plus aria-hidden />
    <span>{`New ${kind}`}</span>
  </Link>
);

const DefaultOffer = () => (
  <Card aria-label="Default schedule" className={styles.offer}>
    <CalendarClock aria-hidden />
    <div>
      <h3>You have no default schedule yet</h3>
      <Muted>
        It runs in every store, including any that you add. A room or a group with its own schedule
        keeps it.
      </Muted>
    </div>
    <Link to={`${pathTo('plan', NEW_IDS.schedule)}?everyone`} className={buttonClass('primary')}>
      Set a default schedule
    </Link>
  </Card>
);
