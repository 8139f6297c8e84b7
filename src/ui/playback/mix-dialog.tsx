import { useEffect, useRef } from 'react';
import { DAILY, isOnDaily, type Mix } from '../../domain/playback/mix';
import {
  durationsOf,
  lengthLabel,
  offersShuffle,
  playbackOf,
} from '../../domain/playback/mix-choices';
import type { Player } from '../../domain/players/player';
import { MixSwitch, type MixChoice, type MixDialogState } from '../../services/playback/mix-switch';
import { Button } from '../kit/controls/button';
import { Choice, ChoiceGroup } from '../kit/controls/field';
import { Form, Muted, Row, Stack } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { ListingNotice } from '../kit/list/listing-notice';
import { Loaded } from '../kit/states/loaded';
import { FailureNotice } from '../kit/states/notice';
import { Loading } from '../kit/states/states';
import styles from './controls.module.css';

export interface MixDialogProps {
  /** Whether it offers the way back to the daily playlists. */
  hasReturn?: boolean;
}

export default function MixDialog(props: MixDialogProps) {
  const mixSwitch = useService(MixSwitch);
  const dialog = useStream(mixSwitch.dialog$);
  const content = useRef<HTMLDivElement>(null);
  // Each step removes the button that led to it, so the focus moves to the new one.
  useEffect(() => content.current?.focus(), [dialog?.step.name]);
  return (
    dialog && (
      <Dialog title="Change mix" onClose={() => mixSwitch.close()}>
        <Stack ref={content} tabIndex={-1}>
          <Step {...dialog} {...props} />
        </Stack>
      </Dialog>
    )
  );
}

function Step(dialog: MixDialogState & MixDialogProps) {
  const mixSwitch = useService(MixSwitch);
  const { step, player } = dialog;
  switch (step.name) {
    case 'YESNO':
      return (
        <>
          <p>This player is on its daily playlists. Would you like to switch to a Custom Mix?</p>
          <Row>
            <Button variant="primary" onClick={() => mixSwitch.showMixes()}>
              Yes
            </Button>
            <Button onClick={() => mixSwitch.close()}>No</Button>
          </Row>
        </>
      );
    case 'SHOWMIXES':
      return <MixList {...dialog} />;
    case 'SHOWDURATION':
      return <DurationForm mix={step.mix} choice={step.choice} player={player} />;
    case 'LOADING':
      return (
        <Loading>
          {step.playback.mixId === DAILY.mixId
            ? 'Please wait while we return to your Daily Playlist. This may take a few moments.'
            : `Please wait while we load ${step.playback.name} . This may take a few moments.`}
        </Loading>
      );
    case 'FAILED':
      return (
        <>
          <FailureNotice title="There was a problem switching the mix" failure={step.failure} />
          <Row>
            <Button variant="primary" onClick={() => mixSwitch.play(step.playback)}>
              Try again
            </Button>
            <Button onClick={() => mixSwitch.showMixes()}>Cancel</Button>
          </Row>
        </>
      );
  }
}

function MixList({ player, mixes, hasReturn = true }: MixDialogState & MixDialogProps) {
  const mixSwitch = useService(MixSwitch);
  return (
    <>
      <Loaded remote={mixes} what="The mixes" isBare onRetry={() => mixSwitch.loadMixes()}>
        {(listing) =>
          listing.rows.length ? (
            <>
              <ListingNotice of={listing} noun="mix" />
              <p>
                {player.mixId
                  ? 'Choose the Custom Mix below to switch it up:'
                  : 'Choose one of the following Custom Mixes.'}
              </p>
              <ul className={styles.mixes}>
                {listing.rows.map((mix) => (
                  <li key={mix.id}>
                    <Button onClick={() => mixSwitch.choose(mix)}>
                      <bdi>{mix.name}</bdi>
                    </Button>
                    <small>{mix.id === player.mixId ? 'Playing' : lengthLabel(mix)}</small>
                  </li>
                ))}
              </ul>
            </>
          ) : (
            <Muted>This room has no Custom Mixes yet.</Muted>
          )
        }
      </Loaded>
      {hasReturn && !isOnDaily(player) && (
        <Button variant="primary" onClick={() => mixSwitch.play(DAILY)}>
          Return to your daily mix
        </Button>
      )}
    </>
  );
}

function DurationForm({ mix, choice, player }: { mix: Mix; choice?: MixChoice; player: Player }) {
  const mixSwitch = useService(MixSwitch);
  const durations = durationsOf(mix);
  const { duration: chosen = durations[0], shuffles = mix.alwaysShuffles } = choice ?? {};
  return (
    <Form onSubmit={() => mixSwitch.play(playbackOf(mix, player, chosen, shuffles))}>
      <ChoiceGroup legend={`How long should ${mix.name} play?`}>
        {durations.map((duration) => (
          <Choice
            key={duration.label}
            type="radio"
            name="duration"
            label={duration.label}
            checked={duration.label === chosen.label}
            onChange={() => mixSwitch.choose(mix, { duration, shuffles })}
          />
        ))}
      </ChoiceGroup>
      {offersShuffle(mix, player) && (
        <Choice
          type="checkbox"
          label="Shuffle"
          checked={shuffles}
          disabled={mix.alwaysShuffles}
          onChange={({ target }) =>
            mixSwitch.choose(mix, { duration: chosen, shuffles: target.checked })
          }
        />
      )}
      <Row>
        <Button type="submit" variant="primary">
          Play
        </Button>
        <Button onClick={() => mixSwitch.showMixes()}>Cancel</Button>
      </Row>
    </Form>
  );
}
