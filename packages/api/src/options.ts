import type { Scope, Sender } from '@hookseal/sender';

/** Where the API reports its failures. pino and `console` both fit. */
export interface Logger {
  /** `details.err` is the error. */
  error(details: object, message: string): void;
}

/** A user of one tenant, who is signed in to your app. */
export interface TenantSession {
  /** The only tenant that the user can reach. */
  tenant: string;
  /** Default: the scopes of a portal link. Scopes that only a service key can have are refused. */
  scopes?: readonly Scope[];
  /** Names the user in the audit log, and so must differ between users: an email address or an id. */
  user?: string | null;
}

/** One of your own staff, who may do everything in every tenant. */
export interface OperatorSession {
  /** Tells this kind of session from a tenant's. */
  operator: true;
  /** Names the user in the audit log, and so must differ between users. */
  user: string;
}

/** What the `session` hook returns. It is null or undefined if nobody is signed in. */
export type Session = TenantSession | OperatorSession | null | undefined;

/** The portal's colours. */
export interface PortalColors {
  /** The colour of buttons and links, as `#rgb` or `#rrggbb`. Links are made darker or lighter if they would be hard to read. */
  accent: string;
  /** The accent colour in the dark theme. Default: `accent`. */
  darkAccent?: string;
}

/** How the portal looks, who may frame it, and where its users sign in. */
export interface PortalOptions {
  /** Your product's name, in up to 60 characters. */
  name?: string;
  /** An image's URL, its path on your site, or a `data:image/` URL of up to 100,000 characters. */
  logo?: string;
  /** Default: Hookseal's own. */
  colors?: PortalColors;
  /** Up to 50 origins that may frame the portal: `https://app.example.com`, `https://*.example.com` or `self`. Default: none. */
  frameAncestors?: readonly string[];
  /** The URL or path of your sign-in page, which is shown to a user who is signed out. */
  signInUrl?: string;
}

/** The options of `webhookApi()`. `Args` is what your framework gives a handler, and so what the hooks get. */
export interface ApiOptions<Args extends unknown[] = never> {
  /** What `createSender()` returned. The API neither starts nor stops it. */
  sender: Sender;
  /** Says who is signed in to your app. It is asked about each API request that has none of the sender's tokens. */
  session?: (...args: Args) => Session | Promise<Session>;
  /** How the portal looks and who may frame it. `false` serves the API alone. */
  portal?: PortalOptions | false;
  /** A bearer token that may do everything. Default: there is none. */
  adminToken?: string;
  /** The whole URL at which people reach the mounted path. Without it, a portal link's `url` is only a path. */
  publicUrl?: string | (() => string);
  /** The client's IP address, by which failed tokens are throttled. Default: Express's `req.ip`, or the socket's address. */
  clientAddress?: (...args: Args) => string | null | undefined;
  /** Also serves Svix's routes. */
  svix?: boolean;
  /** Gets the cause of each answer of 500 or more. Default: `console`. */
  logger?: Logger;
  /** Abort it to end long polls, so that the host can shut down. */
  signal?: AbortSignal;
  /** Fields to add to the answer of `GET /report`. */
  report?: object;
}

/** For a host that does not tell a handler where it is mounted. Express does, so it needs none. */
export interface BasePathOption {
  /** The path under which requests arrive, such as `/settings/webhooks`. Default: the root. */
  basePath?: string;
}
