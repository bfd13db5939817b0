/** Above every page of a tenant that is suspended. */
export function TenantNotice() {
  return null;
}
