import { useCallback, useMemo, useState } from 'react';
import { map } from 'rxjs';
import type { User } from '../../domain/account/user';
import type { BulkAction } from '../../domain/board/bulk-plan';
import { groupLabelOf } from '../../domain/board/bulk-report';
import type { BulkItem } from '../../domain/board/bulk-run';
import { playerKey, type Player } from '../../domain/players/player';
import { counted } from '../../domain/shared/text';
import { Bulk } from '../../services/board/bulk';
import { BulkPlanner } from '../../services/board/bulk-planner';
import { Fleet } from '../../services/players/fleet';
import { SelectField } from '../kit/controls/field';
import { Muted, Stack } from '../kit/controls/layout';
import { ConfirmButton } from '../kit/dialog/confirm-button';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { useStream } from '../kit/hooks/use-stream';
import { Slider } from '../kit/media/slider';
import { Loaded } from '../kit/states/loaded';
import { Loading } from '../kit/states/states';
import styles from './bulk.module.css';
import { BulkMixChoice, type MixChoice } from './bulk-mix-choice';
import { planningText } from './bulk-results';
import { PlayerGroups } from './player-groups';

const CHOICES = {
  volume: 'Set the volume',
  mute: 'Mute',
  unmute: 'Unmute',
  mix: 'Switch to a mix',
  daily: 'Return to daily',
};

/** More than this, with none of them ticked, is worth a second question. */
const MANY_PLAYERS = 100;

interface Props {
  user: User;
  targets: Player[];
  /** They are all that the filter shows, and not a selection. */
  isAll: boolean;
}

const previewLabelOf = (item: BulkItem) => (item.reason ? groupLabelOf(item) : 'Will change');

/** The choice of a change, over a preview from the list as it is now. */
export function BulkSetup({ targets, ...rest }: Props) {
  const fleet = useService(Fleet);
  const read = useCallback(
    () =>
      fleet.fresh().pipe(
        map((players) => {
          const latest = new Map(players.map((player) => [playerKey(player), player]));
          return targets.flatMap((player) => latest.get(playerKey(player)) ?? []);
        }),
      ),
    [fleet, targets],
  );
  return (
    <Loaded
      {...useLoad(read)}
      what="The players"
      isBare
      loading={<Loading>Checking the players…</Loading>}
    >
      {(fresh) => <Choices {...rest} targets={fresh} />}
    </Loaded>
  );
}

function Choices({ user, targets, isAll }: Props) {
  const bulk = useService(Bulk);
  const planner = useService(BulkPlanner);
  const planning = useStream(bulk.planning$);
  const [choice, setChoice] = useState<keyof typeof CHOICES>('volume');
  const [percent, setPercent] = useState(60);
  const [mixChoice, setMixChoice] = useState<MixChoice | null>(null);

  const { action, items } = useMemo(() => {
    const action: BulkAction | undefined = {
      volume: { kind: 'volume', percent } as const,
      mute: { kind: 'mute', muted: true } as const,
      unmute: { kind: 'mute', muted: false } as const,
      daily: { kind: 'daily' } as const,
      mix: mixChoice?.action,
    }[choice];
    const plan = action ? planner.preview(action, targets, mixChoice?.mixesByZone) : [];
    return { action, items: plan.map((entry) => planner.itemFor(entry)) };
  }, [choice, percent, mixChoice, targets, planner]);

  const count = items.filter(({ reason }) => !reason).length;
  const what = action?.kind === 'mix' ? `Switch to ${action.name}` : CHOICES[choice];
  const title = choice === 'volume' ? `${what} to ${percent}%` : what;

  return (
    <Stack>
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
            <span aria-hidden>{`${percent}%`}</span>
          </div>
        )}
        {choice === 'mix' && (
          <BulkMixChoice user={user} targets={targets} onChange={setMixChoice} />
        )}
      </div>
      {action && (
        <PlayerGroups key={choice} label="Preview" items={items} labelOf={previewLabelOf} />
      )}
      {planning && <Muted role="status">{planningText(planning)}</Muted>}
      <ConfirmButton
        variant="primary"
        disabled={!count}
        isBusy={planning !== null}
        question={`Change ${counted(count, 'player')}?`}
        consequence={
          isAll && count > MANY_PLAYERS
            ? `No player is selected, so “${title}” goes to all that are shown.`
            : null
        }
        yes="Yes, change them all"
        onConfirm={() => action && bulk.apply(title, action, targets, mixChoice?.mixesByZone)}
      >
        {count ? `Apply to ${counted(count, 'player')}` : 'Nothing to change'}
      </ConfirmButton>
    </Stack>
  );
}
