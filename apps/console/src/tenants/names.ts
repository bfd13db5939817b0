/** Every URL parser takes these two out of a path, so no page can be opened for such a tenant. */
export const isDots = (tenant: string | null) => tenant === '.' || tenant === '..';
