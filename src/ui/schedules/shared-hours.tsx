import { useState } from 'react';
import type { ChainHours, GroupHours } from '../../domain/schedules/hours-table';
import type { HoursTarget } from '../../domain/schedules/hours-target';
import { HOURS_PARTS } from '../../domain/schedules/store-hours';
import { counted } from '../../domain/shared/text';
import { Button } from '../kit/controls/button';
import { Card, Muted, Row } from '../kit/controls/layout';
import { EditCell, HoursCells, HoursGrid } from './hours-cells';
import styles from './store-hours.module.css';

/** More would push the stores off the page. */
const FIRST_GROUPS = 4;
const AS_DEFAULT = 'Same as the default';

const hasAny = ({ settings }: GroupHours) => HOURS_PARTS.some((part) => settings[part]?.length);

/** What stores inherit: the default, and each shared group's. */
export function SharedHours(props: { chain: ChainHours; onEdit: (target: HoursTarget) => void }) {
  const { chain, onEdit } = props;
  const [showsAll, setShowsAll] = useState(false);
  const groups = [...chain.groups].sort((a, b) => Number(hasAny(b)) - Number(hasAny(a)));
  return (
    <Card aria-label="Default and groups" className={styles.card}>
      <div>
        <h2>Default and groups</h2>
        <Muted>
          A store uses its own hours if it has any, then its group’s, then the default. All times
          are the store’s local time.
        </Muted>
      </div>
      <HoursGrid label="Default and groups" first="For">
        <tr>
          <th scope="row">
            <p>Every store</p>
            <small>The default, also for new stores</small>
          </th>
          <HoursCells
            settings={chain.everyone}
            unset={{ timeZone: 'Not set', week: 'Not set', dates: 'None coming' }}
          />
          <EditCell name="the default" onEdit={() => onEdit({ level: 'everyone' })} />
        </tr>
        {(showsAll ? groups : groups.slice(0, FIRST_GROUPS)).map((group) => (
          <tr key={group.id}>
            <th scope="row">
              <p dir="auto">{group.name}</p>
              <small>
                {group.hasOthers
                  ? 'Some of its stores are not yours, so you cannot change it'
                  : `A group of ${counted(group.stores.length, 'store')}`}
              </small>
            </th>
            <HoursCells
              settings={group.settings}
              unset={{ timeZone: AS_DEFAULT, week: AS_DEFAULT, dates: AS_DEFAULT }}
            />
            <EditCell
              name={`the group ${group.name}`}
              onEdit={group.hasOthers ? undefined : () => onEdit({ level: 'group', id: group.id })}
            />
          </tr>
        ))}
      </HoursGrid>
      {groups.length > FIRST_GROUPS && (
        <Row>
          <Button variant="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Show fewer groups' : `Show all ${counted(groups.length, 'group')}`}
          </Button>
        </Row>
      )}
    </Card>
  );
}
