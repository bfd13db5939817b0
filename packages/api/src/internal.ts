// What the reference server needs beyond the public API. It can change in any release.

export {};
