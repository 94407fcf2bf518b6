export * from './monster-afflicting.ts';
export * from './monster-deaths.ts';
export * from './monster-debuffs.ts';
export * from './monster-defences.ts';
export * from './monster-threats.ts';
