import type { ComponentType, ReactNode } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { mayOpen } from '../../domain/access';
import { Config } from '../../domain/config';
import { causeOf } from '../../domain/failure';
import { SECTION_IDS, SECTIONS, type SectionId } from '../../domain/sections';
import { Account } from '../../services/account';
import { lazyView } from '../kit/lazy-view';
import { NotFound } from '../kit/not-found';
import { PageBanner } from '../kit/page-banner';
import { useService } from '../kit/services';
import { Loading } from '../kit/states';
import { useStream } from '../kit/use-stream';
import { HomeRoute } from './home-route';
import { Shell } from './shell';
import { SignOutButton } from './sign-out-button';

export type SectionViews = Partial<Record<SectionId, ComponentType>>;

const ForcedResetPage = lazyView(() => import('../sign-in/forced-reset-page'));

/** Everything behind the sign-in. The order of its checks is the order of precedence. */
export function Workspace({ home, sections }: { home: ReactNode; sections: SectionViews }) {
  const { hiddenSections } = useService(Config);
  const remote = useStream(useService(Account).user$);
  const hidden = [...hiddenSections, ...SECTION_IDS.filter((id) => !sections[id])];

  if (remote.status !== 'ready') {
    return (
      <Shell user={null} hidden={hidden}>
        {remote.status === 'failed' ? <PageBanner cause={causeOf(remote.failure)} /> : <Loading />}
      </Shell>
    );
  }
  const user = remote.value;
  if (user.mustResetPassword) return <ForcedResetPage user={user} signOut={<SignOutButton />} />;
  if (user.isChainCustomer) return <Navigate to="/jimmyjohns" replace />;

  return (
    <Shell user={user} hidden={hidden}>
      <Routes>
        <Route
          index
          element={
            <HomeRoute user={user} hidden={hidden}>
              {home}
            </HomeRoute>
          }
        />
        {SECTION_IDS.map((id) => {
          const View = sections[id];
          if (!View) return null;
          const element = mayOpen(id, user, hidden) ? <View /> : <Navigate to="/" replace />;
          return <Route key={id} path={`${SECTIONS[id].path}/*`} caseSensitive element={element} />;
        })}
        <Route path="*" element={<NotFound />} />
      </Routes>
    </Shell>
  );
}
