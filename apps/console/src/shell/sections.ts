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
import { reachOf } from './reach';
import { TokenPage } from './token-page';
import type { Section, View } from './view';

const SECTIONS: Section[] = [
  { path: '', label: 'Overview', icon: 'chart', Page: OverviewPage },
  { path: 'tenants', label: 'Tenants', icon: 'grid', Page: TenantsPage },
  { path: 'endpoints', label: 'Endpoints', icon: 'globe', Page: EndpointsPage, Detail: EndpointPage },
  { path: 'search', label: 'Search', Page: SearchPage },
  { path: 'events', label: 'Events', icon: 'bolt', Page: EventsPage, Detail: EventPage },
  { path: 'deliveries', label: 'Deliveries', icon: 'send', Page: DeliveriesPage, Detail: DeliveryPage },
  { path: 'dead-letters', label: 'Dead letters', icon: 'inbox', Page: DeadLettersPage },
  { path: 'replays', label: 'Replays', icon: 'redo', Page: ReplaysPage },
  { path: 'catalog', label: 'Event catalog', icon: 'book', Page: CatalogPage },
  { path: 'audit', label: 'Audit log', icon: 'list', Page: AuditPage },
  { path: 'access', label: 'Access', icon: 'key', Page: AccessPage },
  { path: 'settings', label: 'Settings', icon: 'sliders', Page: SettingsPage },
];
const YOUR_ACCESS: Section = { path: '', label: 'Your access', icon: 'key', Page: TokenPage };

/**
 * The pages that this viewer may open, in the order of the menu. A viewer with nothing to search, such as a send-only
 * key, starts at "Your access".
 */
export function sectionsOf(view: View): Section[] {
  const reach = reachOf(view);
  const sections = SECTIONS.filter(({ path }) => reach[path]);
  return reach.search ? sections : [YOUR_ACCESS, ...sections];
}
