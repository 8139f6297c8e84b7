import { keepsItsPromises } from './seeds';

keepsItsPromises(31, 300);
