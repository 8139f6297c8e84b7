import { useState } from 'react';
import type { Player } from '../../domain/players/player';
import type { HoursTarget } from '../../domain/schedules/hours-target';
import { causeOf } from '../../domain/shared/failure';
import { Button } from '../kit/controls/button';
import { Row } from '../kit/controls/layout';
import { drawAttention } from '../kit/form/use-form';
import { Loaded } from '../kit/states/loaded';
import { Notice } from '../kit/states/notice';
import { HoursDialog } from './hours-dialog';
import { HoursFileButtons } from './hours-file-buttons';
import { SharedHours } from './shared-hours';
import { StoresHoursCard } from './stores-hours-card';
import { useChainHours } from './use-chain-hours';

const NONE: ReadonlySet<string> = new Set();

export function StoreHoursTab({ players }: { players: Player[] }) {
  const { remote, onRetry, table, chain, reread } = useChainHours(players);
  const [target, setTarget] = useState<HoursTarget | null>(null);
  const [selected, setSelected] = useState(NONE);
  const [warnings, setWarnings] = useState<string[]>([]);
  if (!chain || !table)
    return (
      <Loaded remote={remote} onRetry={onRetry} what="The store hours">
        {() => null}
      </Loaded>
    );

  function showSaved(more: string[]) {
    setWarnings((before) => [...new Set([...more, ...before])]);
    onRetry();
  }

  function finish(more: string[]) {
    // Or the next edit would change these stores too.
    if (target?.level === 'store' && target.keys.every((key) => selected.has(key)))
      setSelected(NONE);
    setTarget(null);
    showSaved(more);
  }

  return (
    <>
      {warnings.length > 0 && (
        <Notice
          key={warnings.join()}
          ref={drawAttention}
          tabIndex={-1}
          tone="warning"
          title="Saved, but check this"
        >
          {warnings.map((warning) => (
            <p key={warning} dir="auto">
              {warning}
            </p>
          ))}
          <Button variant="link" onClick={() => setWarnings([])}>
            Dismiss
          </Button>
        </Notice>
      )}
      {remote.status === 'failed' && (
        <Notice tone="warning" title="These hours may be out of date">
          <p>{causeOf(remote.failure)}</p>
          <Button variant="link" onClick={onRetry}>
            Try again
          </Button>
        </Notice>
      )}
      <SharedHours chain={chain} onEdit={setTarget} />
      <StoresHoursCard
        chain={chain}
        selected={selected}
        onSelect={setSelected}
        onEdit={(keys) => setTarget({ level: 'store', keys })}
      >
        <Row>
          <HoursFileButtons players={players} table={table} onImported={showSaved} />
        </Row>
      </StoresHoursCard>
      {target && (
        <HoursDialog
          target={target}
          chain={chain}
          reread={reread}
          onSaved={finish}
          onClose={() => setTarget(null)}
        />
      )}
    </>
  );
}
