import { ScanLine, TicketMinus, TicketX, type LucideIcon } from 'lucide-react';
import type { Closure } from '../../domain/pass-page/closure';
import { EmptyState } from '../kit/states/states';

const OPENS_AGAIN = 'This page then opens by itself.';

const CLOSURES: Record<Closure, [LucideIcon, title: string, text: string]> = {
  missing: [
    ScanLine,
    'Scan the card to start',
    'This address has no pass in it. Point your camera at the card, or ask your manager for one.',
  ],
  unknown: [
    ScanLine,
    'This pass is not known',
    'Scan its card again. If that does not help, ask your manager for a new one.',
  ],
  ended: [TicketX, 'This pass has ended', 'Ask your manager for a new one.'],
  revoked: [TicketX, 'This pass has been revoked', 'Ask your manager for a new one.'],
  replaced: [ScanLine, 'This pass has been replaced', 'Ask your manager for its new card.'],
  suspended: [
    TicketMinus,
    'This pass is on hold',
    `Ask your manager to confirm it. ${OPENS_AGAIN}`,
  ],
  stopped: [
    TicketMinus,
    'This pass has stopped',
    `Ask your manager to turn Autopilot on again. ${OPENS_AGAIN}`,
  ],
  'no-autopilot': [
    TicketX,
    'Passes do not work here',
    'They are not turned on for this service. Ask your manager.',
  ],
};

export function ClosedPass({ closure }: { closure: Closure }) {
  const [icon, title, text] = CLOSURES[closure];
  return (
    <EmptyState role="alert" icon={icon} title={title}>
      <p>{text}</p>
    </EmptyState>
  );
}
