import type { ComponentType } from 'react';
import { useMatch } from 'react-router-dom';
import { catchError, EMPTY, from } from 'rxjs';
import { valueOf } from '../domain/remote';
import { SECTION_IDS } from '../domain/sections';
import { reachesNowPlaying } from '../domain/user';
import { Store } from '../ports/store';
import { Account } from '../services/account';
import { NOTIFICATIONS_SETTING } from '../services/board/notifications-setting';
import { Scope } from '../services/scope';
import { lazyView } from '../ui/kit/lazy-view';
import { useService } from '../ui/kit/services';
import { useStream } from '../ui/kit/use-stream';
import { HomePage } from '../ui/now-playing/home-page';
import { Workspace, type SectionViews } from '../ui/shell/workspace';
import { area } from './area';
import { bindWorkspaceAdapters } from './workspace-adapters';
import { startWorkspaceServices } from './workspace-services';

// A section is the file of its name in `sections/`, and is fetched when it is first opened.
const modules = import.meta.glob<{ default: ComponentType }>('./sections/*.tsx');

const sections: SectionViews = Object.fromEntries(
  SECTION_IDS.flatMap((id) => {
    const load = modules[`./sections/${id}.tsx`];
    return load ? [[id, lazyView(load)]] : [];
  }),
);

const WallPage = lazyView(() => import('../ui/wall/wall-page'));

export default area(
  (container) => {
    bindWorkspaceAdapters(container);
    startWorkspaceServices(container);
    if (container.get(Store).read(NOTIFICATIONS_SETTING)) {
      const board$ = from(import('./board-services')).pipe(catchError(() => EMPTY));
      container.get(Scope).run(board$, (board) => board.resumeNotifications(container));
    }
  },
  function WorkspaceOrWall() {
    const user = valueOf(useStream(useService(Account).user$));
    const isWall = useMatch('/wall') && user && reachesNowPlaying(user);
    return isWall ? <WallPage /> : <Workspace home={<HomePage />} sections={sections} />;
  },
);
