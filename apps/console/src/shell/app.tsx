import { Route, Routes, useLocation, useParams } from 'react-router';
import { useResource } from '../api/queries';
import { tenantPath } from '../api/request';
import { useToken } from '../api/token';
import type { Session } from '../api/types';
import { TenantNotice } from '../tenants/tenant-notice';
import { Empty, Loaded } from '../ui/states';
import { Toasts } from '../ui/toasts';
import { focusMain, Main } from './frame';
import { portal, productName } from './portal';
import { sectionsOf } from './sections';
import { Sidebar } from './sidebar';
import { SignedOut, SignIn } from './sign-in';
import { type View, ViewContext } from './view';

const REFUSAL = 'That link or token has expired or is not valid. Ask for a new link, or enter another token.';

export function App() {
  const { token, refused } = useToken();
  const mayBeSignedIn = token !== null || (portal.hasSessions && !refused);
  const session = useResource<Session>(mayBeSignedIn ? '/session' : null);
  if (!mayBeSignedIn && portal.hasSessions) return <SignedOut />;
  if (!mayBeSignedIn)
    return <SignIn hint="The admin token, an API key or a portal link." refusal={refused && REFUSAL} />;
  return (
    <Loaded query={session}>
      {(data) => (
        <Routes key={token}>
          {['/tenants/:tenant/:section?/:id?', '/:section?/:id?', '*'].map((path) => (
            <Route key={path} path={path} element={<Shell session={data} />} />
          ))}
        </Routes>
      )}
    </Loaded>
  );
}

function Shell({ session }: { session: Session }) {
  const { tenant: named = null, section: name, id, '*': unknown } = useParams();
  const route = { tenant: named, section: name ?? unknown, id, path: useLocation().pathname };
  const tenant = session.tenant ?? route.tenant;
  const isAdmin = session.kind === 'admin';
  const view: View = {
    tenant,
    base: tenantPath(tenant),
    isAdmin,
    can: (scope) => isAdmin || session.scopes.includes(scope),
  };
  const sections = sectionsOf(view);
  const isForeign = route.tenant !== null && route.tenant !== tenant;
  const section = isForeign
    ? undefined
    : route.section
      ? sections.find(({ path }) => path === route.section)
      : sections[0];
  const Page = route.id ? section?.Detail : section?.Page;
  return (
    <ViewContext value={view}>
      <title>{[section?.label, tenant, productName].filter(Boolean).join(' · ')}</title>
      <div className="shell">
        <button type="button" className="skip" onClick={focusMain}>
          Skip to content
        </button>
        <Sidebar session={session} sections={sections} current={section} />
        <Main key={route.path}>
          <TenantNotice />
          {Page ? (
            <Page id={encodeURIComponent(route.id ?? '')} />
          ) : (
            <Empty
              icon="search"
              title="Nothing here"
              action={
                sections[0] && (
                  <a className="button" href="#/">
                    Back to the start
                  </a>
                )
              }
            >
              This page does not exist, or you have no access to it.
            </Empty>
          )}
        </Main>
      </div>
      <Toasts />
    </ViewContext>
  );
}
