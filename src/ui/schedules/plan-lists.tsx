import { useCallback } from 'react';
import { Link } from 'react-router-dom';
import type { Schedule } from '../../domain/schedules/plan';
import { soundSummary } from '../../domain/schedules/plan-wording';
import { DAY_MINUTES } from '../../domain/schedules/wall-time';
import { piecesOf, type Piece } from '../../domain/schedules/week';
import { pathTo } from '../../domain/shared/paths';
import { Planning } from '../../services/schedules/planning';
import { buttonClass } from '../kit/controls/button';
import { Muted, Row } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { dotted, Tile, Tiles } from '../kit/list/tiles';
import { Loaded } from '../kit/states/loaded';
import { EventCalendar } from './event-calendar';
import { NEW_IDS, noteOn } from './plan-parts';
import styles from './schedules.module.css';
import { useSharedGroups } from './use-shared-groups';

/** What a schedule holds beside its blocks. */
const standingText = ({ whenClosed, volumeRange, rooms }: Schedule) =>
  dotted(
    soundSummary({ volumeRange, rooms }),
    whenClosed ? `When closed: ${soundSummary(whenClosed)}` : '',
  );

export function PlanLists() {
  const planning = useService(Planning);
  const groups = useSharedGroups().groups ?? [];
  return (
    <Loaded {...useLoad(useCallback(() => planning.plans(), [planning]))} what="The plans">
      {(plans) => {
        const weekly = plans.flatMap((plan) => (plan.kind === 'schedule' ? plan : []));
        return (
          <>
            <Row className={styles.heading}>
              <h2>Every week</h2>
              <Link to={pathTo('plan', NEW_IDS.schedule)} className={buttonClass('primary')}>
                New schedule
              </Link>
            </Row>
            {weekly.length ? (
              <Tiles label="Weekly schedules">
                {weekly.map((plan) => (
                  <Tile
                    key={plan.id}
                    to={pathTo('plan', plan.id)}
                    title={plan.name}
                    note={noteOn(plan, groups)}
                  >
                    {plan.blocks.length > 0 && <WeekStrip pieces={piecesOf(plan.blocks)} />}
                    {standingText(plan) && <Muted dir="auto">{standingText(plan)}</Muted>}
                  </Tile>
                ))}
              </Tiles>
            ) : (
              <Muted>
                None yet. A schedule sets the mix, the volume or a mute at the same times each week.
              </Muted>
            )}
            <Row className={styles.heading}>
              <h2>Events</h2>
              <Link to={pathTo('plan', NEW_IDS.event)} className={buttonClass()}>
                New event
              </Link>
            </Row>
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

/** A picture of a week, for its card. */
const WeekStrip = ({ pieces }: { pieces: Piece[] }) => (
  <svg
    aria-hidden
    viewBox={`0 0 ${DAY_MINUTES} 7`}
    preserveAspectRatio="none"
    className={styles.strip}
  >
    {pieces.flatMap((piece, index) =>
      [0, 1].map((later) => (
        <rect
          key={`${index} ${later}`}
          x={piece.from - later * DAY_MINUTES}
          y={((piece.day - 1 + later) % 7) + 0.15}
          width={piece.minutes}
          height={0.7}
        />
      )),
    )}
  </svg>
);
