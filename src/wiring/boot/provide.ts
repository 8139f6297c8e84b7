import type { Container } from 'inversify';
import type { Token } from '../../ui/kit/hooks/services';

type Tokens<Args extends unknown[]> = { [Index in keyof Args]: Token<Args[Index]> };

/** Binds a port to its adapter. Dependencies that do not fit the constructor fail to compile. */
export function provideAs<T, Args extends unknown[]>(
  container: Container,
  token: Token<T>,
  Implementation: new (...args: Args) => NoInfer<T>,
  dependencies: NoInfer<Tokens<Args>>,
): void {
  // They come from the container that binds, and not from whichever child happens to ask first.
  const resolved = () => dependencies.map((dependency) => container.get(dependency)) as Args;
  container
    .bind<T>(token)
    .toResolvedValue(() => new Implementation(...resolved()))
    .inSingletonScope();
}

/** Binds a class under its own name. */
export const provide = <T, Args extends unknown[]>(
  container: Container,
  Service: new (...args: Args) => T,
  dependencies: NoInfer<Tokens<Args>>,
): void => provideAs<T, Args>(container, Service as Token<T>, Service, dependencies);
