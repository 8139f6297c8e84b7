// Every route. The server and the API description take them from here, and the portal from each file.
export * from './alerts';
export { listChanges, logChanges } from './changes';
export * from './groups';
export * from './history';
export * from './hours';
export * from './link';
export { listOffPlan } from './off-plan';
export * from './passes';
export * from './plan-ownership';
export * from './plans';
export * from './players';
export * from './rooms';
export * from './saved';
export * from './timeline';
