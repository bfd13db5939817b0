import fc from 'fast-check';

// Seeded, so that a failure repeats. Set FC_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 20_270_101), numRuns: 100 });
