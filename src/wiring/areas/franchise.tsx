import type { Container } from 'inversify';
import type { ReactElement } from 'react';
import { Navigate, Route, Routes, useLocation, useParams } from 'react-router-dom';
import { chainlessPath, pathTo, ROUTES, routesIn, type RouteIn } from '../../domain/shared/paths';
import { Session } from '../../services/account/session';
import { WorkspaceVisitor } from '../../services/franchise/workspace-visitor';
import { Scope } from '../../services/shared/scope';
import { Portal } from '../../ui/franchise/portal';
import signupPicture from '../../ui/franchise/signup.svg';
import { ACTIVATED, PAYMENT_UPDATED, Splash } from '../../ui/franchise/splash';
import { area } from '../boot/area';
import { lazyPagesOf } from '../boot/feature-page';
import { provide } from '../boot/provide';
import { bindPortal } from '../boot/root-container';

// The splash's largest paint, which would otherwise be asked for only once the page is drawn.
new Image().src = signupPicture;

const FormPage = lazyPagesOf(() => import('../features/franchise'));

const PAGES: Record<RouteIn<'franchise'>, ReactElement> = {
  splash: <Splash />,
  activated: <Splash success={ACTIVATED} />,
  paymentUpdated: <Splash success={PAYMENT_UPDATED} />,
  activation: <FormPage route="activation" />,
  paymentUpdate: <FormPage route="paymentUpdate" />,
};

function ToResetLink() {
  const { token = '' } = useParams();
  return <Navigate to={pathTo('resetLink', token) + useLocation().search} replace />;
}

function bind(container: Container): void {
  bindPortal(container, 'franchise');
  provide(container, WorkspaceVisitor, [Session, Scope]);
}

/** An unknown address under the chain's is the splash. */
export default area({ bind, start: (container) => container.get(WorkspaceVisitor) }, () => (
  <Portal>
    <Routes>
      {routesIn('franchise').map((name) => (
        <Route
          key={name}
          path={`${pathTo('splash')}?${chainlessPath(name)}/*`}
          caseSensitive
          element={PAGES[name]}
        />
      ))}
      <Route path={pathTo('splash') + ROUTES.resetLink.path} element={<ToResetLink />} />
    </Routes>
  </Portal>
));
