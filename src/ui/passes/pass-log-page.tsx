import { useCallback } from 'react';
import { Link, useParams } from 'react-router-dom';
import { forkJoin, map } from 'rxjs';
import type { SeenPass } from '../../contract/autopilot/passes';
import { changeText } from '../../domain/history/change-text';
import { passChangesCsv } from '../../domain/passes/pass-csv';
import { isKey } from '../../domain/passes/pass-wording';
import type { Player } from '../../domain/players/player';
import { zonedLabel } from '../../domain/schedules/wording';
import { pathTo } from '../../domain/shared/paths';
import { Passes } from '../../services/passes/passes';
import { Planning } from '../../services/schedules/planning';
import { RoomName } from '../history/room-name';
import { Row } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useSubtitle } from '../kit/hooks/use-title';
import { Column } from '../kit/list/page-parts';
import { dotted } from '../kit/list/tiles';
import { Loaded, Unavailable } from '../kit/states/loaded';
import { useByKey } from '../players/use-by-key';
import { LogCard } from '../schedules/log-card';
import { PassButtons } from './pass-buttons';
import { PassSummary } from './pass-summary';
import styles from './passes.module.css';
import { UnsavedCards } from './unsaved-cards';
import { usePasses } from './use-passes';
import { usePlayers } from './use-players';
import { useQuestion } from './use-question';

export function PassLogPage() {
  useSubtitle('What it did');
  const [{ id }, byKey, [ask, question]] = [useParams(), useByKey(usePlayers()), useQuestion()];
  return (
    <Column>
      <UnsavedCards isQuiet={!!question} />
      <Loaded {...usePasses()} what="This pass">
        {(passes) => {
          const pass = passes.find((one) => one.id === id);
          return pass ? (
            <>
              <section aria-label={pass.name} className={styles.pass}>
                <PassSummary pass={pass} byKey={byKey} />
                <Row className={styles.buttons}>
                  <PassButtons pass={pass} onAsk={ask} />
                </Row>
              </section>
              <Log pass={pass} byKey={byKey} />
            </>
          ) : (
            <Unavailable title="This pass has gone">
              <p>It has been revoked, or is not for your rooms. What it did stays in History.</p>
              <Link to={pathTo('passes')}>All passes</Link>
            </Unavailable>
          );
        }}
      </Loaded>
      {question}
    </Column>
  );
}

function Log({ pass, byKey }: { pass: SeenPass; byKey: ReadonlyMap<string, Player> }) {
  const { id } = pass;
  const [passes, planning] = [useService(Passes), useService(Planning)];
  const read = useCallback(
    (page: number) =>
      forkJoin([passes.changes(id, page), planning.zoneOf()]).pipe(
        map(([log, zoneOf]) => ({
          ...log,
          rows: log.rows.map((row) => ({ ...row, timeZone: zoneOf(row.player) })),
        })),
      ),
    [passes, planning, id],
  );
  return (
    <LogCard
      label="What it did"
      empty={
        isKey(pass)
          ? 'A key only reads, so it changes nothing.'
          : 'Nothing yet. Each volume, mute, skip and mix of this pass shows here.'
      }
      read={read}
      head={<h2>What it did</h2>}
      csv={{ name: 'pass', write: (all) => passChangesCsv(all, byKey) }}
    >
      {(change) => (
        <>
          <strong dir="auto">{changeText(change)}</strong>
          <RoomName player={byKey.get(change.player)} />
          <small dir="auto">
            {dotted(
              zonedLabel(Date.parse(change.at), change.timeZone, null),
              change.isUnsure ? 'the music service did not answer' : '',
            )}
          </small>
        </>
      )}
    </LogCard>
  );
}
