packages:
  - packages/*
  - apps/*
  - vectors
  - examples
  - bench
  - test-support/node-22

confirmModulesPurge: false
updateNotifier: false

onlyBuiltDependencies:
  - better-sqlite3
  - bun
  - esbuild
  - node

# Otherwise its `node` would take the place of the machine's, in other packages' install scripts.
patchedDependencies:
  node@22.24.0: test-support/node-22/no-bin.patch

# Each finds its prebuilt binary, in a package of its own, without a script.
ignoredBuiltDependencies:
  - "@prisma/engines"
  - deno
  - msgpackr-extract
  - prisma
  - sharp
  - workerd

# The root names each package as file:dist/<name>, which exists only in a git install (scripts/bundle.ts).
overrides:
  "@hookseal/api": workspace:^
  "@hookseal/cli": workspace:^
  "@hookseal/middleware": workspace:^
  "@hookseal/protocol": workspace:^
  "@hookseal/sender": workspace:^
  "@hookseal/server": workspace:^
  "@hookseal/vectors": workspace:^
  "@hookseal/verifier": workspace:^
