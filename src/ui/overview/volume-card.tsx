import { Volume2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { mayChangeVolume } from '../../domain/account/user';
import type { BulkAction } from '../../domain/board/bulk-plan';
import type { FacetContext } from '../../domain/board/facets';
import { rangeLabel, type VolumeRange } from '../../domain/playback/volume-range';
import { volumesOf } from '../../domain/overview/overview';
import { playerKey, type Player } from '../../domain/players/player';
import { counted } from '../../domain/shared/text';
import { Account } from '../../services/account/account';
import { Bulk } from '../../services/board/bulk';
import { WantedRange } from '../../services/overview/wanted-range';
import { BulkPreview, FreshTargets } from '../board/bulk-preview';
import { ChangeDialog } from '../board/change-dialog';
import { LastChange } from '../board/last-change';
import { RangeFields } from '../board/range-fields';
import { Button } from '../kit/controls/button';
import { Muted, Row, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { Histogram, HistogramKey } from './charts';
import { FigureCard } from './figure-card';
import styles from './overview.module.css';

export function VolumeCard({ players, context }: { players: Player[]; context: FacetContext }) {
  const wanted = useService(WantedRange);
  const user = useService(Account).current();
  const sendingId = useStream(
    useService(Bulk).runs$,
    (runs) => runs.find(({ isSending }) => isSending)?.id,
  );
  const [range, setRange] = useState(() => wanted.read());
  const [isTyping, setIsTyping] = useState(false);
  const { outside, bands } = useMemo(
    () => volumesOf(players, range, context),
    [players, range, context],
  );
  // Fixed when the dialog opens, so that a reload of the list cannot widen the change.
  const [change, setChange] = useState<{
    targets: Player[];
    action: BulkAction;
    title: string;
    runId?: string;
  } | null>(null);
  const planned = useMemo(
    () => players.filter((player) => context.limits?.has(playerKey(player))).length,
    [players, context],
  );
  const isAllPlanned = planned > 0 && planned === players.length;
  const canChange = (isAllPlanned || !isTyping) && outside.count > 0;
  const within = planned ? 'its range' : rangeLabel(range);

  function changeRange(to: VolumeRange | null) {
    setIsTyping(!to);
    if (!to) return;
    setRange(to);
    wanted.save(to);
  }

  return (
    <FigureCard
      title="Volume"
      icon={Volume2}
      count={outside.count}
      words={`outside ${planned && outside.count > 1 ? 'their ranges' : within}`}
      path={outside.path}
      allWell={`Every room with music is within ${within}.`}
    >
      <>
        <div>
          <Histogram bands={bands} />
          <HistogramKey />
        </div>
        {planned > 0 && (
          <Muted>
            {isAllPlanned
              ? 'Each room is judged by the range of its plans.'
              : `Plans set the range of ${counted(planned, 'room')}. The others are judged by this one.`}
          </Muted>
        )}
        <Row className={styles.steer}>
          {!isAllPlanned && <RangeFields initial={range} onChange={changeRange} />}
          {user && mayChangeVolume(user) && (
            <Button
              variant="primary"
              aria-haspopup="dialog"
              aria-disabled={!canChange}
              onClick={() =>
                canChange &&
                setChange({
                  targets: outside.players,
                  action: { kind: 'range', ...range },
                  title: `Bring into ${planned ? 'range' : within}`,
                  runId: sendingId,
                })
              }
            >
              Bring into range
            </Button>
          )}
        </Row>
        {!change && <LastChange isOwn={(action) => action?.kind === 'range'} />}
        {change && (
          <ChangeDialog title={change.title} runId={change.runId} onClose={() => setChange(null)}>
            <FreshTargets targets={change.targets}>
              {(fresh) => (
                <Stack>
                  <Muted>
                    Each room goes to the nearest volume inside its range. No other room is changed.
                  </Muted>
                  <BulkPreview title={change.title} action={change.action} targets={fresh} />
                </Stack>
              )}
            </FreshTargets>
          </ChangeDialog>
        )}
      </>
    </FigureCard>
  );
}
