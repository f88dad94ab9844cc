import { configureGlobal } from 'fast-check';

configureGlobal({ seed: Number(process.env.SEED ?? 20270104), numRuns: 150 });
