import { Container } from 'inversify';
import { useLayoutEffect, useState, type ComponentType } from 'react';
import type { Observable } from 'rxjs';
import { Clock } from '../../ports/clock';
import { Store } from '../../ports/store';
import { Author, Drafts } from '../../services/shared/drafts';
import { Scope } from '../../services/shared/scope';
import { Submissions } from '../../services/shared/submissions';
import { Toasts } from '../../services/shared/toasts';
import { ServicesContext, useService } from '../../ui/kit/hooks/services';
import { install, type Feature } from './feature';
import { provide } from './provide';

/** A child container with a scope, toasts and forms of its own. Ending the scope closes it. */
export function areaContainer(parent: Container): Container {
  const container = new Container({ parent });
  container.bind(Container).toConstantValue(container);
  provide(container, Scope, []);
  provide(container, Toasts, [Clock, Scope]);
  provide(container, Drafts, [Store, Author]);
  provide(container, Submissions, [Toasts]);
  return container;
}

/** A view whose services start when it appears and stop when it goes. */
export function area(feature: Feature, View: ComponentType) {
  let early: Container | null = null;

  function open(parent: Container): Container {
    const opened = areaContainer(parent);
    install(opened, feature);
    return opened;
  }

  /** Starts them ahead of the first view, unless `outdated$` emits before that has appeared. */
  function openEarly(parent: Container, outdated$: Observable<unknown>): void {
    early = open(parent);
    outdated$.subscribe(() => {
      early?.get(Scope).end();
      early = null;
    });
  }

  function Area() {
    const parent = useService(Container);
    const [container, setContainer] = useState(early);
    useLayoutEffect(() => {
      const opened = early ?? open(parent);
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

  return Object.assign(Area, { openEarly });
}
