import { HttpPassesApi } from '../../adapters/passes/http-passes-api';
import { AutopilotHttp } from '../../adapters/schedules/autopilot-http';
import { PassesApi } from '../../ports/passes-api';
import { SignOutGuard } from '../../services/account/sign-out-guard';
import { NewCards } from '../../services/passes/new-cards';
import { Passes } from '../../services/passes/passes';
import { Releases } from '../../services/releases/releases';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Poller } from '../../services/shared/poller';
import { Scope } from '../../services/shared/scope';
import { Toasts } from '../../services/shared/toasts';
import { NewPassPage } from '../../ui/passes/new-pass-page';
import { PassCardsPage } from '../../ui/passes/pass-cards-page';
import { PassLogPage } from '../../ui/passes/pass-log-page';
import { PassesPage } from '../../ui/passes/passes-page';
import type { FeatureWithPages } from '../boot/feature';
import { provide, provideAs } from '../boot/provide';
import { autopilot } from './autopilot';
import board from './board';
import { sharedGroups } from './shared-groups';

export default {
  needs: [board, autopilot, sharedGroups],
  bind(container) {
    provideAs(container, PassesApi, HttpPassesApi, [AutopilotHttp]);
    provide(container, NewCards, [Releases, SignOutGuard, Toasts, Scope]);
    provide(container, Passes, [PassesApi, NewCards, AutopilotLink, Poller]);
  },
  pages: {
    passes: <PassesPage />,
    newPass: <NewPassPage />,
    passCards: <PassCardsPage />,
    passLog: <PassLogPage />,
  },
} satisfies FeatureWithPages<'passes'>;
