import type { DayTally } from '../../contract/autopilot/history';
import { dayAfter, dayIn } from '../../domain/history/days';
import { lookOf, tallyText, totalOf, uptimeOf, type DayLook } from '../../domain/history/uptime';
import { viewersZone } from '../../domain/schedules/wording';
import { namesOf } from '../../domain/shared/form';
import { groupBy } from '../../domain/shared/group-by';
import { dateLabel } from '../../domain/shared/wall-labels';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { classNames } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import styles from './uptime-charts.module.css';

/** Each look has a height as well as a color, out of 10. */
const LOOKS: Record<DayLook, { label: string; height: number }> = {
  up: { label: 'Online', height: 5 },
  'partly-known': { label: 'Online, with gaps in the record', height: 3.5 },
  'short-outage': { label: 'Offline under an hour', height: 7.5 },
  'long-outage': { label: 'Offline longer', height: 10 },
  unknown: { label: 'Not recorded', height: 1.5 },
  closed: { label: 'Closed', height: 0 },
};

const dayLine = (tally: DayTally) => `${dateLabel(tally.day)}: ${tallyText(tally)}`;

/** A bar for each day. One path for each look, since a board draws many of these. */
export function Strip({ days, className }: { days: DayTally[]; className?: string }) {
  const label = `Last ${days.length} days: ${tallyText(totalOf(days))}`;
  const bars = groupBy(
    days.map((day, index) => ({ look: lookOf(day), index })),
    ({ look }) => look,
  );
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className={classNames(styles.strip, className)}
    >
      <svg viewBox={`0 0 ${days.length} 10`} preserveAspectRatio="none">
        {[...bars].map(([look, same]) => (
          <path
            key={look}
            data-look={look}
            d={same
              .map(({ index }) => `M${index + 0.12} 10v-${LOOKS[look].height}h.76V10z`)
              .join('')}
          />
        ))}
      </svg>
    </span>
  );
}

export const StripKey = () => (
  <p aria-hidden className={styles.key}>
    {namesOf(LOOKS).map(
      (look) =>
        LOOKS[look].height > 0 && (
          <span key={look}>
            <svg viewBox="0 0 6 10">
              <path data-look={look} d={`M0 10v-${LOOKS[look].height}h6V10z`} />
            </svg>
            <span>{LOOKS[look].label}</span>
          </span>
        ),
    )}
  </p>
);

/** Lies over a chart, to give each day's figures to a pointer and to a screen reader. */
const DayTips = ({ days }: { days: DayTally[] }) => (
  <ul className={styles.tips}>
    {days.map((tally) => (
      <li key={tally.day} title={dayLine(tally)} data-look={lookOf(tally)}>
        <span className="visually-hidden">{dayLine(tally)}</span>
      </li>
    ))}
  </ul>
);

const useToday = () => dayIn(viewersZone(), useService(AutopilotLink).now());

function Ends({ days }: { days: DayTally[] }) {
  const today = useToday();
  const near = { [today]: 'Today', [dayAfter(today, -1)]: 'Yesterday' };
  return (
    <p aria-hidden className={styles.ends}>
      {[days[0], days.at(-1)].map((end, index) => (
        <span key={index}>{end && (near[end.day] ?? dateLabel(end.day))}</span>
      ))}
    </p>
  );
}

export const DatedStrip = ({ days, className }: { days: DayTally[]; className?: string }) => (
  <div className={className}>
    <Strip days={days} />
    <Ends days={days} />
  </div>
);

export const LargeStrip = ({ days }: { days: DayTally[] }) => (
  <div className={styles.chart}>
    <div className={styles.plot}>
      <Strip days={days} className={styles.large} />
      <DayTips days={days} />
    </div>
    <Ends days={days} />
    <StripKey />
  </div>
);

/** Without today, whose few hours would make one outage look like a collapse, unless it is all there is. */
export function PastTrend({ days }: { days: DayTally[] }) {
  const today = useToday();
  const past = days.filter(({ day }) => day < today);
  return <TrendChart days={past.some(({ knownS }) => knownS) ? past : days} />;
}

/** Uptime by day. The line breaks, over a hatched band, where nothing is known. */
export function TrendChart({ days }: { days: DayTally[] }) {
  const percents = days.map((day) => (uptimeOf(day) ?? NaN) * 100);
  const floor = Math.max(
    Math.min(99, ...percents.filter(Number.isFinite).map((percent) => Math.ceil(percent) - 1)),
    0,
  );
  const line = percents
    .map((percent, index) => {
      const point = `${index + 0.5} ${(100 * (100 - percent)) / (100 - floor)}`;
      return Number.isNaN(percent)
        ? ''
        : `${Number.isFinite(percents[index - 1]) ? '' : `M${point}`}L${point}`;
    })
    .join('');
  return (
    <div className={classNames(styles.chart, styles.trend)}>
      <div className={styles.plot}>
        <p aria-hidden className={styles.scale}>
          <span>100%</span>
          <span>{`${floor}%`}</span>
        </p>
        <DayTips days={days} />
        <svg aria-hidden viewBox={`0 0 ${days.length} 100`} preserveAspectRatio="none">
          <path d={line} />
        </svg>
      </div>
      <Ends days={days} />
      {days.some((day) => lookOf(day) === 'unknown') && (
        <p aria-hidden className={styles.key}>
          <span>
            <i />
            <span>Not recorded</span>
          </span>
        </p>
      )}
    </div>
  );
}
