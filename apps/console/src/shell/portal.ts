/** What the app that mounts the console says of it. The inbox's page has none of this. */
interface Portal {
  brand?: { name: string; logo?: string };
  signInUrl?: string;
  /** The app's own sign-in can take the place of a token. */
  hasSessions?: boolean;
}

export const portal: Portal = JSON.parse(document.querySelector<HTMLMetaElement>('meta[name=portal]')?.content ?? '{}');

export const productName = portal.brand?.name ?? 'Hookseal';
