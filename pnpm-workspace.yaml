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
