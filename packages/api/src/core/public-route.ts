import type { Route, Services } from './route.js';

type Described<Params, Answer> = Pick<
  Route<Params, unknown, unknown, unknown, Answer>,
  'name' | 'summary' | 'path' | 'params' | 'response' | 'status'
>;

interface Definition<Params, Answer> extends Described<Params, Answer> {
  handle(call: { params: Params }, services: Services): Promise<NoInfer<Answer>>;
}

/** A GET that takes no token. Its handler is given only the path's parameters. */
export interface PublicRoute extends Definition<unknown, unknown> {
  method: 'get';
  access: 'anyone';
  isPublic: true;
}

export function publicRoute<Params, Answer>(definition: Definition<Params, Answer>): PublicRoute {
  return { ...definition, method: 'get', access: 'anyone', isPublic: true };
}

export const isPublic = (route: Route): route is PublicRoute => 'isPublic' in route;
