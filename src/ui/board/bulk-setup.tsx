import { useMemo, useState } from 'react';
import type { User } from '../../domain/account/user';
import { planBulk, type BulkAction, type Reason } from '../../domain/board/bulk-plan';
import type { Command } from '../../domain/playback/command';
import { mixLabel } from '../../domain/playback/mix';
import { playerKey, type Player } from '../../domain/players/player';
import { Config } from '../../domain/shared/config';
import { counted } from '../../domain/shared/text';
import { Bulk } from '../../services/board/bulk';
import { Mutes } from '../../services/playback/mutes';
import { Fleet } from '../../services/players/fleet';
import { Button } from '../kit/controls/button';
import { SelectField } from '../kit/controls/field';
import { Form } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { Slider } from '../kit/media/slider';
import styles from './bulk.module.css';
import { BulkMixChoice } from './bulk-mix-choice';
import { PlayerGroups } from './player-groups';

const CHOICES = {
  volume: 'Set the volume',
  mute: 'Mute',
  unmute: 'Unmute',
  mix: 'Switch to a mix',
  daily: 'Return to daily',
};

const REASONS: Record<Reason, string> = {
  offline: 'Offline',
  pending: 'Pending',
  'shut-down': 'Shut down',
  'wrong-type': 'Wrong type',
  'no-permission': 'No permission',
  'already-set': 'Already set',
  'no-such-mix': 'No such mix',
  'no-such-duration': 'No such duration',
  'mixes-unknown': 'Mixes not loaded',
};

export function describeChange(player: Player, command: Command): string {
  if (command.kind === 'mute') return command.muted ? 'Mute' : 'Unmute';
  if (command.kind === 'mix') return `${mixLabel(player)} to ${command.playback.name}`;
  return `${player.volume === null ? 'To' : `${player.volume}% to`} ${command.percent}%`;
}

/** The choice of a change, over a preview of whom it will reach. */
export function BulkSetup({
  user,
  targets,
  onStarted,
}: {
  user: User;
  targets: Player[];
  onStarted: () => void;
}) {
  const bulk = useService(Bulk);
  const mutes = useService(Mutes);
  const { volumeTables } = useService(Config);
  const fleet = useStream(useService(Fleet).state$, ({ players }) => players);
  const [choice, setChoice] = useState<keyof typeof CHOICES>('volume');
  const [percent, setPercent] = useState(60);
  const [mixAction, setMixAction] = useState<BulkAction | null>(null);

  const { action, plan } = useMemo(() => {
    const action: BulkAction | null = {
      volume: { kind: 'volume', percent } as const,
      mute: { kind: 'mute', muted: true } as const,
      unmute: { kind: 'mute', muted: false } as const,
      daily: { kind: 'daily' } as const,
      mix: mixAction,
    }[choice];
    const latest = new Map(fleet?.map((player) => [playerKey(player), player]));
    const players = targets
      .flatMap((player) => latest.get(playerKey(player)) ?? [])
      // A player that never reports its mute must not be left out as already unmuted.
      .map((player) =>
        choice === 'unmute' && mutes.mayBeMuted(player) ? { ...player, muted: true } : player,
      );
    return { action, plan: action ? planBulk(action, players, user, volumeTables) : [] };
  }, [choice, percent, mixAction, fleet, targets, user, volumeTables, mutes]);

  const changes = plan.filter((entry) => 'command' in entry);
  const groups = [
    {
      label: 'Will change',
      rows: changes.map(({ player, command }) => ({
        player,
        detail: describeChange(player, command),
      })),
    },
    ...Object.entries(REASONS).map(([reason, label]) => ({
      label: `Left out: ${label.toLowerCase()}`,
      rows: plan
        .filter((entry) => 'reason' in entry && entry.reason === reason)
        .map(({ player }) => ({ player, detail: label })),
    })),
  ];

  function start() {
    const what = action?.kind === 'mix' ? `Switch to ${action.name}` : CHOICES[choice];
    bulk.start(choice === 'volume' ? `${what} to ${percent}%` : what, changes);
    onStarted();
  }

  return (
    <Form onSubmit={() => changes.length && start()}>
      <div className={styles.choices}>
        <SelectField
          label="Action"
          value={choice}
          onChange={({ target }) => setChoice(target.value as keyof typeof CHOICES)}
        >
          {Object.entries(CHOICES).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </SelectField>
        {choice === 'volume' && (
          <div className={styles.volume}>
            <Slider
              label="Volume"
              min={1}
              max={100}
              value={percent}
              aria-valuetext={`${percent}%`}
              onChange={setPercent}
            />
            <span aria-hidden>{percent}%</span>
          </div>
        )}
        {choice === 'mix' && (
          <BulkMixChoice user={user} targets={targets} onChange={setMixAction} />
        )}
      </div>
      {action && <PlayerGroups key={choice} label="Preview" groups={groups} />}
      <Button type="submit" variant="primary" disabled={!changes.length}>
        {changes.length ? `Apply to ${counted(changes.length, 'player')}` : 'Nothing to change'}
      </Button>
    </Form>
  );
}
