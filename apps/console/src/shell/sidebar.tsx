import { queryClient } from '../api/queries';
import { setToken, useToken } from '../api/token';
import type { Session } from '../api/types';
import { SearchBox } from '../search/search-box';
import { Icon } from '../ui/icon';
import { Time } from '../ui/time';
import { Brand } from './frame';
import type { Section } from './sections';
import { useView } from './view';

export const ROLES = {
  admin: 'Operator',
  service: 'Service key',
  key: 'API key',
  portal: 'Portal link',
  session: 'User',
};

function signOut() {
  location.replace('#/');
  setToken(null);
  queryClient.clear();
}

export function Sidebar({ session, sections, current }: { session: Session; sections: Section[]; current?: Section }) {
  const { tenant, base, isAdmin } = useView();
  const { token } = useToken();
  const name = <span className="clip">{tenant ?? 'All tenants'}</span>;
  return (
    <aside className="sidebar">
      <Brand />
      {isAdmin ? (
        <a className="tenant" href="#/tenants" title="Switch tenant">
          {name}
          <Icon name="switch" />
        </a>
      ) : (
        <div className="tenant">{name}</div>
      )}
      <SearchBox />
      <nav aria-label="Main">
        {sections.map(
          (section) =>
            section.icon && (
              <a
                key={section.path}
                href={`#${base}/${section.path}`}
                aria-current={section === current ? 'page' : undefined}
              >
                <Icon name={section.icon} />
                {section.label}
              </a>
            ),
        )}
      </nav>
      <footer>
        <div className="role">
          {ROLES[session.kind]}
          {session.expiresAt && (
            <small>
              Expires <Time at={session.expiresAt} />
            </small>
          )}
        </div>
        {token && (
          <button type="button" className="button quiet" onClick={signOut}>
            Sign out
          </button>
        )}
      </footer>
    </aside>
  );
}
