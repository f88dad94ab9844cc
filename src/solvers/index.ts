export * from './registry';
export * from './solve';
