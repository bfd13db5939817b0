import { useToken } from '../api/token';
import type { Session } from '../api/types';
import { SearchBox } from '../search/search-box';
import { isReadOnly } from '../tenants/scopes';
import { Boundary } from '../ui/boundary';
import { Icon } from '../ui/icon';
import { Badge } from '../ui/states';
import { Time } from '../ui/time';
import { CurrentTenant } from './current-tenant';
import { Brand } from './frame';
import { ROLES } from './roles';
import { signOut } from './session';
import { type Section, useView } from './view';
import { WayBack } from './way-back';

export function Sidebar({ session, sections, current }: { session: Session; sections: Section[]; current?: Section }) {
  const { base } = useView();
  return (
    <aside className="sidebar">
      <Brand />
      <CurrentTenant session={session} />
      <div className="finder">
        <Boundary>{sections.some(({ path }) => path === 'search') && <SearchBox />}</Boundary>
      </div>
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
      <Viewer session={session} />
    </aside>
  );
}

function Viewer({ session: { kind, label, scopes, expiresAt } }: { session: Session }) {
  const { token } = useToken();
  return (
    <footer>
      <div className="role">
        <b className="clip" title={label ?? undefined}>
          {label ?? ROLES[kind]}
        </b>
        {label && <small>{ROLES[kind]}</small>}
        {expiresAt && (
          <small>
            Expires <Time at={expiresAt} />
          </small>
        )}
        {isReadOnly(scopes) && <Badge tone="plain">Read only</Badge>}
      </div>
      {token && (
        <button type="button" className="button quiet" onClick={signOut}>
          Sign out
        </button>
      )}
      <WayBack />
    </footer>
  );
}
