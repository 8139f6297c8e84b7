import { KeyRound, Ticket, TicketPlus } from 'lucide-react';
import { Link } from 'react-router-dom';
import { actionText, isKey, STATUS_LABELS } from '../../domain/passes/pass-wording';
import { playerKey } from '../../domain/players/player';
import { newPassPath } from '../../domain/players/room-paths';
import { causeOf } from '../../domain/shared/failure';
import { pathTo } from '../../domain/shared/paths';
import { buttonClass } from '../kit/controls/button';
import { Muted } from '../kit/controls/layout';
import { dotted } from '../kit/list/tiles';
import { Loaded } from '../kit/states/loaded';
import { Notice } from '../kit/states/notice';
import { usePasses } from '../passes/use-passes';
import { Entries } from './entries';
import { PartCard } from './part-card';
import type { StoreProps } from './slots';

export function PassesCard({ locationId, players }: StoreProps) {
  const { failure, ...load } = usePasses();
  const keys = new Set(players.map(playerKey));
  return (
    <PartCard
      title="Passes"
      icon={Ticket}
      action={
        <Link to={newPassPath(locationId)} className={buttonClass('quiet')}>
          <TicketPlus />
          <span>New pass</span>
        </Link>
      }
    >
      <>
        {failure && (
          <Notice tone="warning" title="These passes may be out of date">
            <p>{`${causeOf(failure)} We keep trying.`}</p>
          </Notice>
        )}
        <Loaded {...load} what="Its passes" isBare>
          {(all) => {
            const passes = all.filter((pass) => pass.players.some((key) => keys.has(key)));
            return passes.length ? (
              <Entries
                noun="pass"
                entries={passes.map((pass) => ({
                  to: pathTo('passLog', pass.id),
                  icon: isKey(pass) ? KeyRound : Ticket,
                  name: pass.name,
                  note: dotted(
                    STATUS_LABELS[pass.status],
                    ...pass.may.map((action) => actionText(action, pass)),
                  ),
                }))}
              />
            ) : (
              <Muted>
                None yet. A pass lets this store’s staff steer the music, with no sign-in.
              </Muted>
            );
          }}
        </Loaded>
      </>
    </PartCard>
  );
}
