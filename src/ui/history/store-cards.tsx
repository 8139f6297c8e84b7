// History's parts of a store's page. Each takes the store's players.
export { StoreChanges } from './store-changes';
export { StoreUptime } from './store-uptime';
export { StoreVotes } from './store-votes';
