import { keepsItsPromises } from './seeds';

keepsItsPromises(19, 200);
