/** The settings from the application that mounts the console. The inbox's page has none. */
interface Portal {
  brand?: { name: string; logo?: string };
  signInUrl?: string;
  /** The app's own sign-in can take the place of a token. */
  hasSessions?: boolean;
}

export const portal: Portal = JSON.parse(document.querySelector<HTMLMetaElement>('meta[name=portal]')?.content ?? '{}');

export const productName = portal.brand?.name ?? 'Hookseal';
