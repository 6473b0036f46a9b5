packages:
  - packages/*
  - apps/*
  - bench
confirmModulesPurge: false
ignoredBuiltDependencies:
  - "@scarf/scarf"
  - esbuild
  - msgpackr-extract
