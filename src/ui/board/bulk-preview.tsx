import { useCallback, useMemo, type ReactNode } from 'react';
import { map } from 'rxjs';
import type { BulkAction, MixesByZone } from '../../domain/board/bulk-plan';
import { groupLabelOf, heldNoteOf } from '../../domain/board/bulk-report';
import type { BulkItem } from '../../domain/board/bulk-run';
import { undoGuessOf } from '../../domain/board/bulk-undo';
import { DAILY } from '../../domain/playback/mix';
import { playerKey, type Player } from '../../domain/players/player';
import { counted } from '../../domain/shared/text';
import { Bulk } from '../../services/board/bulk';
import { BulkPlanner } from '../../services/board/bulk-planner';
import { Fleet } from '../../services/players/fleet';
import { Muted } from '../kit/controls/layout';
import { ConfirmButton } from '../kit/dialog/confirm-button';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { useStream } from '../kit/hooks/use-stream';
import { Loaded } from '../kit/states/loaded';
import { Loading } from '../kit/states/states';
import { planningText } from './bulk-results';
import { LaterSlot } from './slots';
import { PlayerGroups } from './player-groups';
import { useFleetLimits } from './use-fleet-limits';

/** More than this, with none of them ticked, is worth a second question. */
const MANY_PLAYERS = 100;

/** The same players, from the list as it is now. */
export function FreshTargets({
  targets,
  children,
}: {
  targets: Player[];
  children: (fresh: Player[]) => ReactNode;
}) {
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
      {children}
    </Loaded>
  );
}

interface Props {
  title: string;
  /** Absent while the user has yet to say what. */
  action: BulkAction | undefined;
  targets: Player[];
  mixesByZone?: MixesByZone;
  /** They are all that the filter shows, and not a selection. */
  isAll?: boolean;
}

const previewLabelOf = (item: BulkItem) =>
  item.reason ? groupLabelOf(item) : item.heldBy ? 'Limited by its volume range' : 'Will change';

/** A range depends on each player's volume at the time, so it cannot be planned. */
function soundOf(action: BulkAction) {
  if (action.kind === 'volume') return { volume: action.percent };
  if (action.kind === 'mute') return { muted: action.muted };
  return action.kind === 'range' ? null : { mix: action.kind === 'mix' ? action.name : DAILY.name };
}

/** What a change would do to each player, and the button that sends it. */
export function BulkPreview({ title, action, targets, mixesByZone, isAll }: Props) {
  const bulk = useService(Bulk);
  const planner = useService(BulkPlanner);
  const planning = useStream(bulk.planning$);
  const limits = useFleetLimits();
  const items = useMemo(
    () =>
      (action ? planner.preview(action, targets, mixesByZone, limits) : []).map((entry) =>
        planner.itemFor(entry),
      ),
    [action, targets, mixesByZone, limits, planner],
  );
  const Later = useService(LaterSlot).View;
  const sound = action && soundOf(action);
  const changing = items.filter(({ reason }) => !reason);
  const [count, undoGuess] = [changing.length, undoGuessOf(changing)];
  const heldNote = action?.kind === 'volume' && heldNoteOf(items);

  return (
    <>
      {action && <PlayerGroups label="Preview" items={items} labelOf={previewLabelOf} />}
      {heldNote && <Muted>{heldNote}</Muted>}
      {undoGuess && <Muted>{undoGuess}</Muted>}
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
        onConfirm={() => action && bulk.apply(title, action, targets, mixesByZone)}
      >
        {count ? `Apply to ${counted(count, 'player')}` : 'Nothing to change'}
      </ConfirmButton>
      {Later && sound && (
        <Later title={title} changes={targets.map((player) => ({ player, sound }))} />
      )}
    </>
  );
}
