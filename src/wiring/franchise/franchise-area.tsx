import { Navigate, useLocation } from 'react-router-dom';
import { FRANCHISE_PATHS, franchisePageAt, SUCCESS_MESSAGES } from '../../domain/franchise/pages';
import { AccountApi } from '../../ports/account-api';
import { WorkspaceVisitor } from '../../services/franchise/workspace-visitor';
import { Scope } from '../../services/scope';
import { Session } from '../../services/session';
import { Portal } from '../../ui/franchise/portal';
import signupPicture from '../../ui/franchise/signup.svg';
import { Splash } from '../../ui/franchise/splash';
import { lazyView } from '../../ui/kit/lazy-view';
import { area } from '../area';
import { provide } from '../provide';
import { bindPortal } from '../root-container';

// The splash's largest paint, which would otherwise be asked for only once the page is drawn.
new Image().src = signupPicture;

const Forms = lazyView(() => import('./franchise-forms'));

function Page() {
  const { pathname, search } = useLocation();
  const page = franchisePageAt(pathname);
  if (pathname.startsWith(`${FRANCHISE_PATHS.home}/password/reset/`)) {
    return <Navigate to={pathname.slice(FRANCHISE_PATHS.home.length) + search} replace />;
  }
  if (page === 'jj_signup' || page === 'update_payment') return <Forms page={page} />;
  return <Splash success={page === 'splash' ? undefined : SUCCESS_MESSAGES[page]} />;
}

export default area(
  (container) => {
    // Made first, while `AccountApi` still means the workspace's.
    provide(container, WorkspaceVisitor, [AccountApi, Session, Scope]);
    container.get(WorkspaceVisitor);
    bindPortal(container, 'franchise');
  },
  () => (
    <Portal>
      <Page />
    </Portal>
  ),
);
