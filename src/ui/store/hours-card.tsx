import { Clock, Pencil } from 'lucide-react';
import { useState } from 'react';
import { sourceText, type StoreRow } from '../../domain/schedules/hours-table';
import { weekLines } from '../../domain/schedules/hours-wording';
import { hasPassed, specialDaysOf, specialDayText } from '../../domain/schedules/special-days';
import { causeOf } from '../../domain/shared/failure';
import { Fleet } from '../../services/players/fleet';
import { Button } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { Loaded } from '../kit/states/loaded';
import { Notice } from '../kit/states/notice';
import { HoursDialog } from '../schedules/hours-dialog';
import { useChainHours } from '../schedules/use-chain-hours';
import { useHoursWording } from '../schedules/use-hours-wording';
import { PartCard } from './part-card';
import type { StoreProps } from './slots';
import styles from './store.module.css';

const MOST_DAYS = 3;

export function HoursCard({ locationId, players }: StoreProps) {
  // What a store inherits depends on the sizes of its groups, and so on every other store.
  const fleet = useStream(useService(Fleet).state$, (state) => state.players) ?? players;
  const { remote, onRetry, chain, reread } = useChainHours(fleet);
  const [isEditing, setIsEditing] = useState(false);
  const [warnings, setWarnings] = useState<string[]>([]);
  const store = chain?.stores.find(({ key }) => key === locationId);

  function finish(news: string[]) {
    setIsEditing(false);
    setWarnings(news);
    onRetry();
  }

  return (
    <PartCard
      title="Hours"
      icon={Clock}
      action={
        store && (
          <Button
            variant="quiet"
            icon={Pencil}
            aria-haspopup="dialog"
            onClick={() => setIsEditing(true)}
          >
            Edit hours
          </Button>
        )
      }
    >
      <>
        {warnings.length > 0 && (
          <Notice tone="warning" title="Saved, but check this">
            {warnings.map((warning) => (
              <p key={warning} dir="auto">
                {warning}
              </p>
            ))}
          </Notice>
        )}
        {store && remote.status === 'failed' && (
          <Notice tone="warning" title="These hours may be out of date">
            <p>{causeOf(remote.failure)}</p>
            <Button variant="link" onClick={onRetry}>
              Try again
            </Button>
          </Notice>
        )}
        {store ? (
          <Hours store={store} />
        ) : (
          <Loaded remote={remote} onRetry={onRetry} what="Its hours" isBare>
            {() => null}
          </Loaded>
        )}
        {isEditing && chain && (
          <HoursDialog
            target={{ level: 'store', keys: [locationId] }}
            chain={chain}
            reread={reread}
            onSaved={finish}
            onClose={() => setIsEditing(false)}
          />
        )}
      </>
    </PartCard>
  );
}

function Hours({ store }: { store: StoreRow }) {
  const { today, fallbackZone, zoneText } = useHoursWording();
  const { week, weekFrom, dates, timeZone, timeZoneFrom } = store.hours;
  const coming = specialDaysOf(dates, today).filter((day) => !hasPassed(day, today));
  const zone = timeZone ?? fallbackZone;
  // Here, unlike in the table of all stores' hours, no default is in sight.
  const sourceOf = (source: typeof weekFrom) =>
    source?.level === 'everyone' ? 'Your default for all stores' : sourceText(store, source);
  const parts = [
    {
      label: 'Open',
      lines: week.length ? weekLines(week) : ['No hours are set yet'],
      note: sourceOf(weekFrom),
    },
    {
      label: 'Special days',
      lines: coming.length ? coming.slice(0, MOST_DAYS).map(specialDayText) : ['None coming'],
      note: coming.length > MOST_DAYS && `And ${coming.length - MOST_DAYS} more`,
    },
    {
      label: 'Time zone',
      lines: [zone === 'UTC' ? 'Universal time (UTC)' : zoneText(zone)],
      note: sourceOf(timeZoneFrom) || 'Assumed, since none is set',
    },
  ];
  return (
    <dl className={styles.hours}>
      {parts.map(({ label, lines, note }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <p>{lines.join('\n')}</p>
            {note && <small dir="auto">{note}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
