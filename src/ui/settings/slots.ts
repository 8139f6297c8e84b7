import type { ComponentType } from 'react';

/** Autopilot on and off, and what it sends. */
export abstract class AutopilotSettingsSlot {
  abstract readonly View: ComponentType<{ isAtAlerts: boolean }> | null;
}

export abstract class DeliveriesSlot {
  abstract readonly View: ComponentType | null;
}
