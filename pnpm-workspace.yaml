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
  - esbuild

# Its prebuilt binary ships in a package of its own.
ignoredBuiltDependencies:
  - msgpackr-extract
