import { CalendarPlus, ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { SharedGroup } from '../../contract/autopilot/groups';
import type { SeenPlan } from '../../contract/autopilot/plans';
import type { DatedEvent } from '../../domain/schedules/plan';
import { eventTimesText, soundSummary } from '../../domain/schedules/plan-wording';
import { weekdayOf } from '../../domain/schedules/wall-time';
import { DAY_NAMES } from '../../domain/schedules/wording';
import { localDay } from '../../domain/shared/dates';
import { pathTo } from '../../domain/shared/paths';
import { formatTime } from '../../domain/shared/time-format';
import { DAY_MS } from '../../domain/shared/time-units';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { IconButton } from '../kit/controls/button';
import { Card } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { dotted } from '../kit/list/tiles';
import { EmptyState } from '../kit/states/states';
import { NEW_IDS, noteOn } from './plan-parts';
import styles from './schedules.module.css';

const MOST_IN_A_DAY = 3;

type SeenEvent = SeenPlan & DatedEvent;

const dateText = (ms: number, options: Intl.DateTimeFormatOptions) =>
  formatTime(ms, { ...options, timeZone: 'UTC' });

/** A month, in which a day starts a new event, and under it that month's events. */
export function EventCalendar({ events, groups }: { events: SeenEvent[]; groups: SharedGroup[] }) {
  const today = localDay(useService(AutopilotLink).now());
  const [ahead, setAhead] = useState(0);
  const [firstMs = 0, nextMs = 0] = [0, 1].map((more) =>
    Date.UTC(Number(today.slice(0, 4)), Number(today.slice(5, 7)) - 1 + ahead + more),
  );
  const dayAt = (ms: number) => new Date(ms).toISOString().slice(0, 10);
  const during = (fromMs: number, toMs: number) =>
    events
      .filter(({ start, end }) => start < dayAt(toMs) && end > `${dayAt(fromMs)}T00:00`)
      .sort((a, b) => a.start.localeCompare(b.start));
  const days = Array.from(
    { length: (nextMs - firstMs) / DAY_MS },
    (_, index) => firstMs + index * DAY_MS,
  );
  const listed = during(firstMs, ahead ? nextMs : Date.UTC(3000, 0));

  return (
    <Card aria-label="Calendar" className={styles.calendar}>
      <div>
        <header>
          <IconButton
            icon={ChevronLeft}
            label="Previous month"
            onClick={() => setAhead(ahead - 1)}
          />
          <h3 aria-live="polite">{dateText(firstMs, { month: 'long', year: 'numeric' })}</h3>
          <IconButton icon={ChevronRight} label="Next month" onClick={() => setAhead(ahead + 1)} />
        </header>
        <div className={styles.month}>
          {DAY_NAMES.map((name) => (
            <small key={name} aria-hidden>
              {name.slice(0, 2)}
            </small>
          ))}
          {days.map((ms, index) => {
            const names = during(ms, ms + DAY_MS).map(({ name }) => name);
            const style = index ? undefined : { gridColumnStart: weekdayOf(ms / DAY_MS) };
            const face = (
              <>
                <span>{index + 1}</span>
                <span className="visually-hidden">
                  {dotted(` ${dateText(ms, { month: 'long' })}`, ...names)}
                </span>
                <b aria-hidden>{'•'.repeat(Math.min(names.length, MOST_IN_A_DAY))}</b>
              </>
            );
            return dayAt(ms) < today ? (
              <span key={ms} style={style}>
                {face}
              </span>
            ) : (
              <Link
                key={ms}
                to={`${pathTo('plan', NEW_IDS.event)}?day=${dayAt(ms)}`}
                title="New event on this day"
                aria-current={dayAt(ms) === today && 'date'}
                style={style}
              >
                {face}
              </Link>
            );
          })}
        </div>
      </div>
      {listed.length ? (
        <ul aria-label="Events" className={styles.rows}>
          {listed.map((event) => (
            <li key={event.id}>
              <Link to={pathTo('plan', event.id)} dir="auto">
                {event.name}
              </Link>
              <span>{eventTimesText(event)}</span>
              <small dir="auto">
                {dotted(
                  soundSummary(event),
                  event.keeps ? 'one-time change' : '',
                  noteOn(event, groups),
                )}
              </small>
            </li>
          ))}
        </ul>
      ) : (
        <EmptyState
          icon={CalendarPlus}
          title={ahead ? 'No events this month' : 'No events coming up'}
        >
          <p>Choose a day to plan one.</p>
        </EmptyState>
      )}
    </Card>
  );
}
