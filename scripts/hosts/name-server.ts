import { createSocket } from 'node:dgram';
import { once } from 'node:events';

const HEADER_BYTES = 12;
/** The name asked for, type A, class IN, good for one second, four bytes long. */
const RECORD_HEAD = [0xc0, HEADER_BYTES, 0, 1, 0, 1, 0, 0, 0, 1, 0, 4];

/** A DNS server on loopback that gives every name one address, which a check can change. */
export async function startNameServer() {
  const socket = createSocket('udp4');
  const names = { address: '127.0.0.1', port: 0, close: () => socket.close() };
  socket.on('message', (query, { port, address }) => {
    const header = [...query.subarray(0, 2), 0x81, 0x80, 0, 1, 0, 1, 0, 0, 0, 0];
    const record = [...RECORD_HEAD, ...names.address.split('.').map(Number)];
    socket.send(
      Buffer.from([...header, ...query.subarray(HEADER_BYTES), ...record]),
      port,
      address,
    );
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  return Object.assign(names, { port: socket.address().port });
}
