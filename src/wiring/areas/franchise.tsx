import type { ReactElement } from 'react';
import { Navigate, Route, Routes, useLocation, useParams } from 'react-router-dom';
import { chainlessPath, pathTo, ROUTES, routesIn, type RouteIn } from '../../domain/shared/paths';
import { Portal } from '../../ui/franchise/portal';
import signupPicture from '../../ui/franchise/signup.svg';
import { ACTIVATED, PAYMENT_UPDATED, Splash } from '../../ui/franchise/splash';
import { area } from '../boot/area';
import type { Feature } from '../boot/feature';
import { lazyPagesOf } from '../boot/feature-page';
import { bindPortal } from '../boot/root-container';
import visitors from '../features/visitors';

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

const portal: Feature = {
  needs: [visitors],
  bind: (container) => bindPortal(container, 'franchise'),
};

/** An unknown address under the chain's is the splash. */
export default area(portal, () => (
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
