import { Plus, Store, Ticket } from 'lucide-react';
import { Link } from 'react-router-dom';
import type { SeenPass } from '../../contract/autopilot/passes';
import { mayConfirm } from '../../domain/passes/pass-rights';
import type { Player } from '../../domain/players/player';
import { causeOf } from '../../domain/shared/failure';
import { pathTo } from '../../domain/shared/paths';
import { counted } from '../../domain/shared/text';
import { Button, buttonClass } from '../kit/controls/button';
import { Card, Muted, Row } from '../kit/controls/layout';
import { Loaded } from '../kit/states/loaded';
import { Notice } from '../kit/states/notice';
import { EmptyState, Loading } from '../kit/states/states';
import { AutopilotPage } from '../schedules/autopilot-page';
import { PassList } from './pass-list';
import type { Question } from './pass-question';
import styles from './passes.module.css';
import { UnsavedCards } from './unsaved-cards';
import { useMayMakeForEachStore, useOpenActions } from './use-open-actions';
import { usePasses } from './use-passes';
import { usePlayers } from './use-players';
import { useQuestion } from './use-question';

export const PassesPage = () => (
  <AutopilotPage pitch="Let staff control the music, without your password">
    {({ status }) => <Passes isOn={status === 'on'} />}
  </AutopilotPage>
);

function Passes({ isOn }: { isOn: boolean }) {
  const { failure, ...load } = usePasses();
  const [players, [ask, question]] = [usePlayers(), useQuestion()];
  return (
    <>
      <UnsavedCards isQuiet={!!question} />
      {failure && (
        <Notice tone="warning" title="What you see may be out of date">
          <p>{`${causeOf(failure)} We keep trying.`}</p>
        </Notice>
      )}
      <Loaded {...load} what="Your passes" loading={<Loading>Loading your passes…</Loading>}>
        {(passes) =>
          passes.length ? (
            <>
              <Suspended passes={passes} onAsk={ask} />
              <Muted>A pass is a card that staff scan to control the music, with no sign-in.</Muted>
              <NewButtons players={players} />
              <PassList passes={passes} players={players} onAsk={ask} />
            </>
          ) : (
            isOn && (
              <Card>
                <EmptyState icon={Ticket} title="No passes yet">
                  <p>
                    A pass is a card with a QR code. Staff scan it to turn the music down or skip a
                    track, with no sign-in, and can do only what you allow.
                  </p>
                  <NewButtons players={players} />
                </EmptyState>
              </Card>
            )
          )
        }
      </Loaded>
      {question}
    </>
  );
}

function NewButtons({ players }: { players: Player[] }) {
  const hasStores = useMayMakeForEachStore(players);
  return (
    <Row className={styles.new}>
      <Link to={pathTo('newPass')} className={buttonClass('primary')}>
        <Plus />
        <span>New pass</span>
      </Link>
      {hasStores && (
        <Link to={`${pathTo('newPass')}?tab=stores`} className={buttonClass()}>
          <Store />
          <span>One for each store</span>
        </Link>
      )}
    </Row>
  );
}

function Suspended({ passes, onAsk }: { passes: SeenPass[]; onAsk: (asked: Question) => void }) {
  const open = useOpenActions();
  const waiting = passes.filter((pass) => mayConfirm(pass, open));
  const isOne = waiting.length === 1;
  if (!waiting.length) return null;
  return (
    <Notice
      tone="warning"
      title={`${counted(waiting.length, 'pass')} ${isOne ? 'needs' : 'need'} confirming`}
    >
      <p>
        Autopilot was restored from a backup, which may hold passes that have been revoked or
        replaced since. So none works until it is confirmed.
      </p>
      {!isOne && (
        <Button aria-haspopup="dialog" onClick={() => onAsk({ verb: 'confirm', passes: waiting })}>
          Confirm all
        </Button>
      )}
    </Notice>
  );
}
