import { useCallback } from 'react';
import { playerKey, type Player } from '../../domain/players/player';
import { keysIn, PLAYERS_RULE } from '../../domain/schedules/plan-form';
import { viewersZone } from '../../domain/schedules/wording';
import { explainWrite } from '../../domain/shared/explanation';
import { required } from '../../domain/shared/form';
import { groupBy } from '../../domain/shared/group-by';
import { namesText } from '../../domain/shared/text';
import { Planning } from '../../services/schedules/planning';
import { Button } from '../kit/controls/button';
import { Card, Muted, Row } from '../kit/controls/layout';
import { FormView, Outcome } from '../kit/form/form-view';
import { useForm } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { Loaded } from '../kit/states/loaded';
import { LinkGate } from './link-gate';
import { PlayersField } from './players-field';
import styles from './schedules.module.css';
import { ZoneField } from './zone-field';

export function TimeZones({ players }: { players: Player[] }) {
  const planning = useService(Planning);
  const load = useLoad(useCallback(() => planning.zoneOf(), [planning]));
  return (
    <>
      <Card aria-label="Time zones">
        <Muted>
          Plans run in each store’s own time. All the players of a location share its zone.
        </Muted>
        <Loaded {...load} what="The time zones" isBare>
          {(zoneOf) => (
            <ul className={styles.rows}>
              {[...groupBy(players, (player) => zoneOf(playerKey(player)))].map(([zone, here]) => (
                <li key={zone}>
                  <strong>{zone}</strong>
                  <small dir="auto">
                    {namesText([
                      ...new Set(here.map(({ locationName, title }) => locationName || title)),
                    ])}
                  </small>
                </li>
              ))}
            </ul>
          )}
        </Loaded>
      </Card>
      <Card aria-label="Set a time zone">
        <h2>Set a time zone</h2>
        <LinkGate>
          <ZoneForm players={players} onSaved={load.onRetry} />
        </LinkGate>
      </Card>
    </>
  );
}

function ZoneForm({ players, onSaved }: { players: Player[]; onSaved: () => void }) {
  const planning = useService(Planning);
  const form = useForm({
    name: 'time-zone',
    initial: { players: '', timeZone: viewersZone() },
    rules: { players: PLAYERS_RULE, timeZone: required('Time zone') },
    send: (values) => planning.setTimeZone(keysIn(values.players), values.timeZone),
    explain: explainWrite('The time zone was not set'),
    onSent(_, { timeZone }): void {
      // Or the next zone would move these players too.
      form.accept({ players: '', timeZone });
      onSaved();
    },
    staysOpen: true,
    asksBeforeLeaving: false,
  });
  return (
    <FormView form={form}>
      <PlayersField form={form} players={players} />
      <ZoneField form={form} />
      <Outcome explanation={form.explanation} />
      <Row>
        <Button
          type="submit"
          variant="primary"
          isBusy={form.isBusy}
          aria-disabled={form.isSent || undefined}
        >
          Set time zone
        </Button>
      </Row>
    </FormView>
  );
}
