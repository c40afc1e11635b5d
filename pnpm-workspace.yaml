packages:
  - apps/*
  - packages/*
  - tools/*

# Lets `npm start` and `npm test` work alone on a fresh clone.
verifyDepsBeforeRun: install

allowBuilds:
  esbuild: true
  # It ships binaries for every system, so nothing has to be compiled.
  node-pty: true
