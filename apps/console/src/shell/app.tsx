import { useLocation } from 'react-router';
import { tenantPath } from '../api/request';
import { useToken } from '../api/token';
import type { Session } from '../api/types';
import { TenantNotice } from '../tenants/tenant-notice';
import { focusMain } from '../ui/focus';
import { Empty, Loaded } from '../ui/states';
import { Toasts } from '../ui/toasts';
import { Main } from './frame';
import { placeOf } from './place';
import { portal, productName } from './portal';
import { sectionsOf } from './sections';
import { useSession } from './session';
import { Sidebar } from './sidebar';
import { SignedOut, SignIn } from './sign-in';
import { type View, ViewContext } from './view';

export function App() {
  const { token } = useToken();
  const { query, refusal } = useSession();
  if (query?.data) return <Shell key={token} session={query.data} />;
  if (query) return <Loaded query={query}>{() => null}</Loaded>;
  if (portal.hasSessions) return <SignedOut refusal={refusal} />;
  return (
    <SignIn hint="The admin token, an API key or a portal link." refusal={refusal}>
      {!refusal && !portal.brand && !portal.signInUrl && (
        <small>
          Running the Hookseal server? Its admin token is in the file <code>.hookseal/admin-token</code>, unless you set{' '}
          <code>HOOKSEAL_ADMIN_TOKEN</code> or <code>HOOKSEAL_DATA_DIR</code>.
        </small>
      )}
    </SignIn>
  );
}

function Shell({ session }: { session: Session }) {
  const { pathname } = useLocation();
  const place = placeOf(pathname);
  const tenant = session.tenant ?? place?.tenant ?? null;
  const isAdmin = session.kind === 'admin';
  const view: View = {
    tenant,
    base: tenantPath(tenant),
    isAdmin,
    can: (scope) => isAdmin || session.scopes.includes(scope),
  };
  const sections = sectionsOf(view);
  const isOwn = place !== undefined && (place.tenant ?? tenant) === tenant;
  const section = sections.find(({ path, icon }) => isOwn && (place.section ? path === place.section : icon));
  const Page = place?.id ? section?.Detail : section?.Page;
  return (
    <ViewContext value={view}>
      <title>{[section?.label, tenant, productName].filter(Boolean).join(' · ')}</title>
      <div className="shell">
        <button type="button" className="skip" onClick={focusMain}>
          Skip to content
        </button>
        <Sidebar session={session} sections={sections} current={section} />
        <Main key={pathname}>
          <TenantNotice />
          {Page ? <Page id={encodeURIComponent(place?.id ?? '')} /> : <NothingHere />}
        </Main>
      </div>
      <Toasts />
    </ViewContext>
  );
}

function NothingHere() {
  const start = (
    <a className="button" href="#/">
      Back to the start
    </a>
  );
  return (
    <Empty icon="search" title="Nothing here" action={start}>
      This page does not exist, or you have no access to it.
    </Empty>
  );
}
