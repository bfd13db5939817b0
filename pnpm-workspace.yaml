packages:
  - packages/*
  - apps/*
  - vectors
  - examples
  - bench

confirmModulesPurge: false
updateNotifier: false

onlyBuiltDependencies:
  - better-sqlite3
  - bun
  - esbuild

# Each finds its prebuilt binary, in a package of its own, without a script.
ignoredBuiltDependencies:
  - deno
  - msgpackr-extract
  - workerd
