import { ExternalLink, Printer, Ticket } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { MadePass } from '../../contract/autopilot/passes';
import { passAddress } from '../../domain/passes/pass-address';
import { isKey } from '../../domain/passes/pass-wording';
import { Config } from '../../domain/shared/config';
import { pathTo } from '../../domain/shared/paths';
import { counted, formatNumber } from '../../domain/shared/text';
import { NewCards } from '../../services/passes/new-cards';
import { Button, buttonClass } from '../kit/controls/button';
import { Card, classNames, Muted, Row } from '../kit/controls/layout';
import { ConfirmButton } from '../kit/dialog/confirm-button';
import { useService } from '../kit/hooks/services';
import { useCopy } from '../kit/hooks/use-copy';
import { useSubtitle } from '../kit/hooks/use-title';
import { useUpdateHold } from '../kit/hooks/use-update-hold';
import { EmptyState } from '../kit/states/states';
import roomCards from '../rooms/room-cards.module.css';
import { CardSheets } from './card-sheets';
import styles from './cards.module.css';
import { SecretField } from './secret-field';
import { useDrawn } from './use-drawn';
import { useNewCards } from './use-new-cards';

export function PassCardsPage() {
  const { passes, unsaved } = useNewCards();
  useSubtitle(passes.length > 1 ? 'New passes' : 'New pass');
  useUpdateHold(passes.length > 0);
  if (passes.length) return <Handout passes={passes} unsaved={unsaved.size} />;
  return (
    <Card>
      <EmptyState icon={Ticket} title="No new card to show">
        <p>A card is shown only once, when it is made. If one is lost, replace its pass.</p>
        <Link to={pathTo('passes')} className={buttonClass()}>
          All passes
        </Link>
      </EmptyState>
    </Card>
  );
}

function Handout({ passes, unsaved }: { passes: MadePass[]; unsaved: number }) {
  const [service, config, navigate] = [useService(NewCards), useService(Config), useNavigate()];
  const copy = useCopy();
  const cards = useMemo(() => passes.filter((pass) => !isKey(pass)), [passes]);
  const drawn = useDrawn(cards);
  const isDrawn = drawn.length === cards.length;
  const only = cards.length === 1 ? cards[0] : undefined;
  const markSaved = (some: MadePass[]) => service.markSaved(some.map(({ id }) => id));
  // Where the browser will not copy, the link is shown to be copied by hand.
  const [uncopied, setUncopied] = useState<MadePass>();
  const linked = only ?? uncopied;
  const [copyLink] = useState(() => (pass: MadePass, address: string) => {
    void copy(address, 'link').then((isCopied) =>
      isCopied ? markSaved([pass]) : setUncopied(pass),
    );
  });

  // The browser's own Print command counts too.
  const onPrinted = useEffectEvent(() => markSaved(drawn));
  useEffect(() => {
    const listener = () => onPrinted();
    addEventListener('afterprint', listener);
    return () => removeEventListener('afterprint', listener);
  }, []);

  function finish() {
    markSaved(passes);
    void navigate(pathTo('passes'), { replace: true });
  }

  const isOne = passes.length === 1;
  return (
    <div className={classNames(styles.page, only && styles.beside)}>
      <Card aria-label="Handing out" className={classNames(styles.panel, roomCards.screenOnly)}>
        <h2 dir="auto">
          {isOne ? `“${passes[0]?.name}” is ready` : `${counted(passes.length, 'pass')} are ready`}
        </h2>
        <Muted>{adviceFor(cards.length)}</Muted>
        {cards.length > 0 && (
          <Row>
            <Button variant="primary" icon={Printer} isBusy={!isDrawn} onClick={() => print()}>
              {only ? 'Print card' : `Print ${counted(cards.length, 'card')}`}
            </Button>
            {only && (
              <a
                href={passAddress(only.token, config, location.origin)}
                target="_blank"
                rel="noreferrer"
                className={buttonClass()}
              >
                <ExternalLink />
                <span>See what staff will see</span>
              </a>
            )}
            {!isDrawn && <Muted>{`Drawing the cards: ${formatNumber(drawn.length)} so far`}</Muted>}
          </Row>
        )}
        {linked && (
          <SecretField
            key={linked.id}
            takesFocus={!only}
            passId={linked.id}
            noun="link"
            label={isOne ? 'Link' : `Link for ${linked.name}`}
            hint="Whoever has it can control these rooms, so send it only to staff."
            value={passAddress(linked.token, config, location.origin)}
          />
        )}
        {passes
          .filter(({ may }) => may.includes('read'))
          .map(({ id, name, token }) => (
            <SecretField
              key={id}
              passId={id}
              noun="key"
              label={isOne ? 'Key for scripts' : `Key for ${name}`}
              hint={`Keep it secret. A script sends it to ${new URL(config.autopilotUrl ?? '', location.origin).href} after “Authorization: Bearer”.`}
              value={token}
            />
          ))}
        <Row className={styles.done}>
          <ConfirmButton
            question="Leave without printing or copying?"
            consequence={
              unsaved
                ? `${unsaved > 1 ? `${formatNumber(unsaved)} passes have` : isOne ? 'This pass has' : 'One pass has'} not been printed or copied, and cannot be shown again. You would have to replace ${unsaved > 1 ? 'each' : 'it'}.`
                : null
            }
            yes="Leave anyway"
            onConfirm={finish}
          >
            Done
          </ConfirmButton>
        </Row>
      </Card>
      {cards.length > 0 && (
        <CardSheets cards={cards} drawn={drawn} onCopy={only ? undefined : copyLink} />
      )}
    </div>
  );
}

function adviceFor(cards: number): string {
  if (!cards) return 'Copy the key now. It is shown only this once.';
  return cards > 1
    ? 'Print the cards now, or save them as a PDF. They are shown only this once.'
    : 'Print the card and put it where staff can scan it, or send them the link. Do it now: both are shown only this once.';
}
