import { urlOf } from '../input/options.js';
import { UsageError } from '../terminal/command.js';

/** The URL of an app that requests are sent to. */
export function destinationOf(option: string, given: string): URL {
  const url = new URL(urlOf(option, given) as string);
  if (!url.username && !url.password) return url;
  throw new UsageError(`${option} must have no user or password. A request keeps its own Authorization header.`);
}

/** A request's path and query, as text, since parsing would rewrite characters that a scheme signs. */
export function splitTarget(target: string): { path: string; parameters: string[] } {
  const [, path, query] = /^(?:https?:\/\/[^/?]*)?([^?]*)(?:\?(.*))?$/is.exec(target) ?? [];
  return { path: path || '/', parameters: query?.split('&') ?? [] };
}

export const joinTarget = (path: string, parameters: string[]) =>
  parameters.length > 0 ? `${path}?${parameters.join('&')}` : path;

/**
 * The path and query to request. A path in the destination replaces the request's path, and each of its parameters
 * replaces the request's parameter of that name.
 */
export function targetAt(destination: URL, target: string): string {
  const { path, parameters } = splitTarget(target);
  const own = splitTarget(destination.pathname + destination.search);
  const nameOf = (parameter: string) => parameter.split('=')[0];
  const kept = parameters.filter((parameter) => !own.parameters.map(nameOf).includes(nameOf(parameter)));
  return joinTarget(own.path === '/' ? path : own.path, [...own.parameters, ...kept]);
}
