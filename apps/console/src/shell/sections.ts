import { AuditPage } from '../audit/audit-page';
import { CatalogPage } from '../catalog/catalog-page';
import { DeliveriesPage } from '../deliveries/deliveries-page';
import { DeliveryPage } from '../deliveries/delivery-page';
import { EndpointPage } from '../endpoints/endpoint-page';
import { EndpointsPage } from '../endpoints/endpoints-page';
import { EventPage } from '../events/event-page';
import { EventsPage } from '../events/events-page';
import { OverviewPage } from '../overview/overview-page';
import { DeadLettersPage } from '../replays/dead-letters-page';
import { ReplaysPage } from '../replays/replays-page';
import { SearchPage } from '../search/search-page';
import { AccessPage } from '../tenants/access-page';
import { SettingsPage } from '../tenants/settings-page';
import { TenantsPage } from '../tenants/tenants-page';
import { TokenPage } from './token-page';
import type { Section, View } from './view';

/** The pages that this viewer may open, in the order of the menu. */
export function sectionsOf({ tenant, isAdmin, can }: View): Section[] {
  const inTenant = tenant !== null;
  const hasLog = inTenant && can('deliveries:read');
  const canLook = can('deliveries:read') || can(inTenant ? 'endpoints:read' : 'tenants:read');
  const sections: (Section | false)[] = [
    can('deliveries:read') && { path: '', label: 'Overview', icon: 'chart', Page: OverviewPage },
    !canLook && { path: '', label: 'Your access', icon: 'key', Page: TokenPage },
    !inTenant && can('tenants:read') && { path: 'tenants', label: 'Tenants', icon: 'grid', Page: TenantsPage },
    inTenant &&
      can('endpoints:read') && {
        path: 'endpoints',
        label: 'Endpoints',
        icon: 'globe',
        Page: EndpointsPage,
        Detail: EndpointPage,
      },
    canLook && { path: 'search', label: 'Search', Page: SearchPage },
    hasLog && { path: 'events', label: 'Events', icon: 'bolt', Page: EventsPage, Detail: EventPage },
    hasLog && { path: 'deliveries', label: 'Deliveries', icon: 'send', Page: DeliveriesPage, Detail: DeliveryPage },
    hasLog && { path: 'dead-letters', label: 'Dead letters', icon: 'inbox', Page: DeadLettersPage },
    can('deliveries:read') && { path: 'replays', label: 'Replays', icon: 'redo', Page: ReplaysPage },
    { path: 'catalog', label: 'Event catalog', icon: 'book', Page: CatalogPage },
    can('audit:read') && { path: 'audit', label: 'Audit log', icon: 'list', Page: AuditPage },
    (inTenant ? can('portal:write') : isAdmin) && { path: 'access', label: 'Access', icon: 'key', Page: AccessPage },
    inTenant && can('tenants:read') && { path: 'settings', label: 'Settings', icon: 'sliders', Page: SettingsPage },
  ];
  return sections.filter((section) => section !== false);
}
