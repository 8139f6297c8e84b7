import { createServer } from 'vite';
import { createMock } from '../mock-api/app';
import { DEMO_PASSWORD, personas } from '../mock-api/personas';

const port = Number(process.env.PORT ?? 5173);

const server = await createServer({
  server: { host: '127.0.0.1', port, strictPort: true },
  plugins: [
    { name: 'mock-api', configureServer: (vite) => void vite.middlewares.use(createMock()) },
  ],
});

try {
  await server.listen();
} catch (error) {
  console.error(`${(error as Error).message}. Choose another port: PORT=${port + 1} npm start`);
  process.exit(1);
}

console.log(`\nRoomtone is at http://localhost:${port}\n\nPassword: ${DEMO_PASSWORD}`);
for (const { email, description } of Object.values(personas)) {
  console.log(`  ${email.padEnd(22)}${description}`);
}
