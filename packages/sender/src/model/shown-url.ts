/** A query can hold a credential. Its names are kept, but a part with no `=`, or with nothing after it, may be one too. */
export const hideQueryValues = (url: string) =>
  url.replace(/(?<=[?#]).*/s, (query) =>
    query.replace(/[^&]+/g, (part) => `${/^[^=]+=(?=[^=])/.exec(part)?.[0] ?? ''}…`),
  );
