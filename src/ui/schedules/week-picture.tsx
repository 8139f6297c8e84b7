import { daysText } from '../../domain/schedules/hours-wording';
import type { Block, Schedule } from '../../domain/schedules/plan';
import { blockSummary, blockTimesText, soundSummary } from '../../domain/schedules/plan-wording';
import { DAY_MINUTES } from '../../domain/schedules/wall-time';
import { piecesOf } from '../../domain/schedules/week';
import { DAY_NAMES } from '../../domain/schedules/wording';
import { hourLabel } from '../../domain/shared/wall-labels';
import { counted } from '../../domain/shared/text';
import { dotted } from '../kit/list/tiles';
import { inkKeyOf, inOrderOfDay, MOST_NAMED } from './week-inks';
import styles from './week-picture.module.css';

const HOURS = [6, 12, 18];

type InkOf = (block: Block, index: number) => string | number;

interface Props {
  schedule: Schedule;
  /** From `inksFor`. */
  inks: Map<string, number>;
}

/** A schedule at a glance: a line for each day, and a key that says what each colour does. */
export function WeekPicture({ schedule, inks }: Props) {
  const { whenClosed, volumeRange, rooms } = schedule;
  const blocks = inOrderOfDay(schedule.blocks);
  const inkOf: InkOf = (block, index) =>
    block.muted ? 'muted' : index < MOST_NAMED ? (inks.get(inkKeyOf(block)) ?? 'other') : 'other';
  const always = soundSummary({ volumeRange, rooms });
  return (
    <div className={styles.glance}>
      {blocks.length > 0 && <Days blocks={blocks} inkOf={inkOf} />}
      <ul className={styles.key}>
        {blocks.slice(0, MOST_NAMED).map((block, index) => (
          <Entry
            key={index}
            ink={inkOf(block, index)}
            name={block.name || soundSummary(block)}
            sets={block.name && blockSummary(block)}
            when={dotted(daysText(block.days), blockTimesText(block))}
          />
        ))}
        {blocks.length > MOST_NAMED && (
          <Entry ink="other" name={counted(blocks.length - MOST_NAMED, 'more block')} />
        )}
        {whenClosed && <Entry name="When closed" sets={soundSummary(whenClosed)} />}
        {always && <Entry name="At all hours" sets={always} />}
      </ul>
    </div>
  );
}

const Entry = (props: { ink?: string | number; name: string; sets?: string; when?: string }) => (
  <li data-ink={props.ink}>
    <p>
      <strong dir="auto">{props.name}</strong>
      {props.sets && (
        <>
          <span> · </span>
          <bdi>{props.sets}</bdi>
        </>
      )}
    </p>
    {props.when && <small>{props.when}</small>}
  </li>
);

/** What runs past midnight goes on in the next day's line. */
const barsOf = (block: Block) =>
  piecesOf([block]).flatMap(({ day, from, minutes }) => [
    { line: day - 1, from, minutes },
    ...(from + minutes > DAY_MINUTES ? [{ line: day % 7, from: from - DAY_MINUTES, minutes }] : []),
  ]);

const across = (minutes: number) => `${(100 * minutes) / DAY_MINUTES}%`;
const down = (line: number) => `${(100 * (line + 0.14)) / 7}%`;

const Days = ({ blocks, inkOf }: { blocks: Block[]; inkOf: InkOf }) => (
  <div aria-hidden className={styles.days}>
    <div className={styles.names}>
      {DAY_NAMES.map((name) => (
        <span key={name}>{name.slice(0, 3)}</span>
      ))}
    </div>
    <svg>
      {DAY_NAMES.map((name, line) => (
        <rect key={name} y={down(line)} width="100%" height="10.3%" rx="4" />
      ))}
      {HOURS.map((hour) => (
        <line key={hour} x1={across(hour * 60)} x2={across(hour * 60)} y2="100%" />
      ))}
      {blocks.map((block, index) => (
        <g key={index} data-ink={inkOf(block, index)}>
          {barsOf(block).map(({ line, from, minutes }, at) => (
            <rect
              key={at}
              x={across(from)}
              y={down(line)}
              width={across(minutes)}
              height="10.3%"
              rx="4"
            />
          ))}
        </g>
      ))}
    </svg>
    <div className={styles.hours}>
      {HOURS.map((hour) => (
        <span key={hour}>{hourLabel(hour)}</span>
      ))}
    </div>
  </div>
);
