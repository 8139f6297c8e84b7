import type { Request } from 'express';
import { networkInterfaces } from 'node:os';
import { ROUTES } from '../src/domain/shared/paths';

/** Containers' bridges and VPN tunnels, which a phone in the room cannot reach. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vbox|u?tun|tap|wg|tailscale)|WSL/i;

/** Gives `passPageUrl`, where the browser's own address will not do. */
export type PassPageUrl = (request: Request) => string | undefined;

export const isThisMachine = (hostname: string): boolean =>
  /^(.+\.)?localhost$|^127\.|^\[::1\]$/.test(hostname);

/** This computer on its networks. The first is the likeliest to be a phone's too. */
export function localOrigins(port: number, interfaces = networkInterfaces()): string[] {
  const isVirtual = (name: string) => Number(VIRTUAL_INTERFACE.test(name));
  return Object.entries(interfaces)
    .sort(([a], [b]) => isVirtual(a) - isVirtual(b))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}`);
}

/** For a demo that is open to the local network, whose presenter is on localhost. */
export const onLocalNetwork =
  (interfaces = networkInterfaces): PassPageUrl =>
  ({ hostname, socket }) => {
    const [origin] = localOrigins(socket.localPort ?? 0, interfaces());
    return origin && isThisMachine(hostname) ? origin + ROUTES.pass.path : undefined;
  };
