import { createContext, useContext } from 'react';

/** A class, abstract or not, standing for its instances. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- any constructor will do
export type Token<T> = abstract new (...args: any[]) => T;

export interface Services {
  get<T>(token: Token<T>): T;
}

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('This view is outside every area');
  return services;
}

export const useService = <T>(token: Token<T>): T => useServices().get(token);
