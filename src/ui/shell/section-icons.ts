import {
  Bell,
  Clock,
  CreditCard,
  FileText,
  Gauge,
  History,
  LifeBuoy,
  ListMusic,
  MapPin,
  Newspaper,
  Palette,
  Speaker,
  Wifi,
  type LucideIcon,
} from 'lucide-react';
import type { SectionId } from '../../domain/shared/sections';

export const SECTION_ICONS: Partial<Record<SectionId, LucideIcon>> = {
  rooms: Speaker,
  overview: Gauge,
  schedules: Clock,
  history: History,
  alerts: Bell,
  'whats-on': Newspaper,
  samples: ListMusic,
  players: Wifi,
  locations: MapPin,
  documents: FileText,
  creative: Palette,
  payments: CreditCard,
  support: LifeBuoy,
};
