declare module 'json-server/lib/server/router/index.js' {
  export { router as default } from 'json-server';
}
