import { Container } from 'inversify';
import { expect, it } from 'vitest';
import { CurrentPortal } from '../../ports/credentials';
import { install } from './feature';
import { provide } from './provide';

it('binds and starts each feature once, its needs first, and starts none before all are bound', () => {
  const steps = [];
  const feature = (name, needs) => ({
    needs,
    bind: () => steps.push(`bind ${name}`),
    start: () => steps.push(`start ${name}`),
  });
  const base = feature('base');
  const top = feature('top', [base, base]);
  const container = new Container();
  [top, base, top].forEach((each) => install(container, each));
  expect(steps).toEqual(['bind base', 'bind top', 'start base', 'start top']);
});

it("gives a service its own container's dependencies, whoever asks first", () => {
  class Door {
    constructor(readonly portal) {}
  }
  const root = new Container();
  const child = new Container({ parent: root });
  root.bind(CurrentPortal).toConstantValue({ name: 'workspace' });
  child.bind(CurrentPortal).toConstantValue({ name: 'franchise' });
  provide(root, Door, [CurrentPortal]);
  expect(child.get(Door).portal.name).toBe('workspace');
});
