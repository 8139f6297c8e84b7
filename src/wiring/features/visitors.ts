import { AccountApi } from '../../ports/account-api';
import { Credentials } from '../../ports/credentials';
import { TabStore } from '../../ports/store';
import { Session } from '../../services/account/session';
import { Visitors } from '../../services/franchise/visitors';
import { Drafts } from '../../services/shared/drafts';
import { Scope } from '../../services/shared/scope';
import type { Feature } from '../boot/feature';
import { provide } from '../boot/provide';

/** Who is signed in: the splash shows it, and the franchise forms go by it. */
export default {
  bind: (container) =>
    provide(container, Visitors, [Session, AccountApi, Credentials, TabStore, Drafts, Scope]),
  start: (container) => container.get(Visitors),
} satisfies Feature;
