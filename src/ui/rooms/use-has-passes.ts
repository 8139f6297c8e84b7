import { Config } from '../../domain/shared/config';
import { useService } from '../kit/hooks/services';

/** Passes need Autopilot, and their section is hidden without it. */
export const useHasPasses = (): boolean => !useService(Config).hiddenSections.includes('passes');
