import { CircleAlert, CircleCheck, Clock, RefreshCw, type LucideIcon } from 'lucide-react';
import { useCallback, useMemo, useState } from 'react';
import { forkJoin } from 'rxjs';
import { playerKey, type Player } from '../../domain/players/player';
import type { StepStatus } from '../../domain/schedules/hold';
import { STEP_LABELS, valueText, zonedLabel } from '../../domain/schedules/wording';
import { Planning } from '../../services/schedules/planning';
import { Button } from '../kit/controls/button';
import { Card, Muted, Row } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { dotted } from '../kit/list/tiles';
import { Loaded } from '../kit/states/loaded';
import { Badge, type Tone } from '../kit/states/notice';
import styles from './schedules.module.css';
import { StoreSelect } from './store-select';

const LOOKS: Partial<Record<StepStatus, { tone: Tone; icon: LucideIcon }>> = {
  confirmed: { tone: 'success', icon: CircleCheck },
  missed: { tone: 'error', icon: CircleAlert },
};

export function StepLog({ players }: { players: Player[] }) {
  const planning = useService(Planning);
  const [page, setPage] = useState(1);
  const [player, setPlayer] = useState('');
  const load = useLoad(
    useCallback(
      () => forkJoin([planning.steps(page, player || undefined), planning.zoneOf()]),
      [planning, page, player],
    ),
  );
  const titles = useMemo(
    () => new Map(players.map((one) => [playerKey(one), one.title])),
    [players],
  );

  function narrowTo(key: string) {
    setPlayer(key);
    setPage(1);
  }

  return (
    <Card aria-label="Log">
      <Row className={styles.heading}>
        <StoreSelect
          label="Player"
          any="All players"
          players={players}
          value={player}
          onChange={narrowTo}
        />
        <Button icon={RefreshCw} onClick={load.onRetry}>
          Refresh
        </Button>
      </Row>
      <Loaded {...load} what="The log" isBare>
        {([{ steps, nextPage }, zoneOf]) => (
          <>
            {!steps.length && <Muted>Nothing yet. Each step shows here as it falls due.</Muted>}
            <ul className={styles.rows}>
              {steps.map((step, index) => {
                const at = (iso: string, nearMs: number | null) =>
                  zonedLabel(Date.parse(iso), zoneOf(step.player), nearMs);
                return (
                  <li key={index}>
                    <strong dir="auto">{titles.get(step.player) ?? step.player}</strong>
                    <Badge icon={Clock} {...LOOKS[step.status]}>
                      {STEP_LABELS[step.status]}
                    </Badge>
                    <span dir="auto">{`${valueText(step.value)}, ${step.isPutBack ? 'after' : 'for'} ${step.name}`}</span>
                    <small dir="auto">
                      {dotted(
                        `Due ${at(step.dueAt, null)}`,
                        step.sentAt ? `sent ${at(step.sentAt, Date.parse(step.dueAt))}` : '',
                        step.reason ?? '',
                      )}
                    </small>
                  </li>
                );
              })}
            </ul>
            {(page > 1 || nextPage !== null) && (
              <Row>
                <Button disabled={page === 1} onClick={() => setPage(page - 1)}>
                  Newer
                </Button>
                <Button disabled={!nextPage} onClick={() => setPage(page + 1)}>
                  Older
                </Button>
              </Row>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
