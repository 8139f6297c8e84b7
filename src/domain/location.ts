export interface Zone {
  id: string;
  name: string;
}

export interface Location {
  id: string;
  name: string;
  zones: Zone[];
}
