import type { ComponentType } from 'react';
import { AuditPage } from '../audit/audit-page';
import { DeadLettersPage } from '../deliveries/dead-letters-page';
import { DeliveriesPage } from '../deliveries/deliveries-page';
import { DeliveryPage } from '../deliveries/delivery-page';
import { EndpointPage } from '../endpoints/endpoint-page';
import { EndpointsPage } from '../endpoints/endpoints-page';
import { OverviewPage } from '../overview/overview-page';
import { AccessPage } from '../tenants/access-page';
import { TenantsPage } from '../tenants/tenants-page';
import type { IconName } from '../ui/icon';
import type { View } from './view';

export interface Section {
  path: string;
  label: string;
  icon: IconName;
  Page: ComponentType<{ id: string }>;
  Detail?: ComponentType<{ id: string }>;
}

/** The pages that this viewer may open, in the order of the menu. */
export function sectionsOf({ tenant, can }: View): Section[] {
  const inTenant = tenant !== null;
  const hasLog = inTenant && can('deliveries:read');
  const sections: (Section | false)[] = [
    can('deliveries:read') && { path: '', label: 'Overview', icon: 'chart', Page: OverviewPage },
    !inTenant && { path: 'tenants', label: 'Tenants', icon: 'grid', Page: TenantsPage },
    inTenant &&
      can('endpoints:read') && {
        path: 'endpoints',
        label: 'Endpoints',
        icon: 'globe',
        Page: EndpointsPage,
        Detail: EndpointPage,
      },
    hasLog && { path: 'deliveries', label: 'Deliveries', icon: 'send', Page: DeliveriesPage, Detail: DeliveryPage },
    hasLog && { path: 'dead-letters', label: 'Dead letters', icon: 'inbox', Page: DeadLettersPage },
    can('audit:read') && { path: 'audit', label: 'Audit log', icon: 'list', Page: AuditPage },
    inTenant && can('portal:write') && { path: 'access', label: 'Access', icon: 'key', Page: AccessPage },
  ];
  return sections.filter((section) => section !== false);
}
