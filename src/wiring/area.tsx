import { Container } from 'inversify';
import { useLayoutEffect, useState, type ComponentType } from 'react';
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
export function area(bind: Bindings, View: ComponentType) {
  let early: Container | null = null;

  function Area() {
    const parent = useService(Container);
    const [container, setContainer] = useState(early);
    useLayoutEffect(() => {
      const opened = early ?? openArea(parent, bind);
      early = null;
      setContainer(opened);
      return () => opened.get(Scope).end();
    }, [parent]);
    return (
      container && (
        <ServicesContext value={container}>
          <View />
        </ServicesContext>
      )
    );
  }

  /** Starts the services ahead of the view. The returned function stops them if it has not come. */
  Area.openEarly = (parent: Container) => {
    early = openArea(parent, bind);
    return () => {
      early?.get(Scope).end();
      early = null;
    };
  };

  return Area;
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
