import { Container } from 'inversify';
import { startTransition, useLayoutEffect, useState, type ComponentType } from 'react';
import { Clock } from '../ports/clock';
import { Scope } from '../services/scope';
import { Toasts } from '../services/toasts';
import { ServicesContext, useService } from '../ui/kit/services';
import { provide } from './provide';

export type Bindings = (container: Container) => void;

/** A child container with a scope and toasts of its own. Ending the scope closes it. */
export function openArea(parent: Container, bind: Bindings): Container {
  const container = new Container({ parent });
  container.bind(Container).toConstantValue(container);
  provide(container, Scope, []);
  provide(container, Toasts, [Clock, Scope]);
  bind(container);
  return container;
}

/** A view whose services start when it appears and stop when it goes. */
export function area(bind: Bindings, View: ComponentType): ComponentType {
  return function Area() {
    const parent = useService(Container);
    const [container, setContainer] = useState<Container | null>(null);
    useLayoutEffect(() => {
      const opened = openArea(parent, bind);
      // Not urgent, so that answers which are already here make it into the first drawing.
      startTransition(() => setContainer(opened));
      return () => opened.get(Scope).end();
    }, [parent]);
    return (
      container && (
        <ServicesContext value={container}>
          <View />
        </ServicesContext>
      )
    );
  };
}

/** A view that adds its services to the area around it, where they stay until that closes. */
export function withBindings<Props extends object>(
  bind: Bindings,
  View: ComponentType<Props>,
): ComponentType<Props> {
  const bound = new WeakSet<Container>();
  return function Bound(props) {
    const container = useService(Container);
    if (!bound.has(container)) {
      bound.add(container);
      bind(container);
    }
    return <View {...props} />;
  };
}
