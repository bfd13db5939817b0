/** Scaffolding, which goes before the branch is merged. */
export const unbuilt = <Api>() => new Proxy({}, { get: () => () => Promise.reject(new Error('Not built.')) }) as Api;
