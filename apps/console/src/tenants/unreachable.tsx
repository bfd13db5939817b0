import { Empty } from '../ui/states';

/** In place of every page of the tenants `.` and `..`, whose requests would go to other paths. */
export function UnreachableTenant() {
  return (
    <Empty
      icon="alert"
      title="This tenant cannot be opened"
      action={
        <a className="button" href="#/">
          Back to the start
        </a>
      }
    >
      The ids “.” and “..” cannot be part of a web address. Only your own code can reach such a tenant.
    </Empty>
  );
}
