export interface BeastKind {
  key: string;
  name: string;
  strength: number;
  size: number;
  greatBearer?: true;
  /** The books give no figures, so these are those of a like beast. */
  estimate?: true;
}

export const MULE_KIND: BeastKind = { key: 'mule', name: 'Mule', strength: 4, size: 2, estimate: true };

export const BEASTS: BeastKind[] = [
  { key: 'courser', name: 'Courser', strength: 4, size: 2 },
  { key: 'destrier', name: 'Destrier', strength: 6, size: 3 },
  { key: 'rouncey', name: 'Rouncey', strength: 4, size: 2 },
  { key: 'palfrey', name: 'Palfrey or jennet', strength: 4, size: 2 },
  { key: 'draught-horse', name: 'Draught horse (hackney)', strength: 6, size: 3 },
  { key: 'pony', name: 'Working pony', strength: 2, size: 1 },
  { key: 'steppe-pony', name: 'Steppe pony', strength: 2, size: 1 },
  { key: 'bull', name: 'Bull', strength: 5, size: 2 },
  { key: 'camel-dromedary', name: 'Camel (dromedary)', strength: 1, size: 2 },
  { key: 'camel-bactrian', name: 'Camel (Bactrian)', strength: 3, size: 2 },
  { key: 'camel-bactrian-pack', name: 'Pack camel (Bactrian)', strength: 3, size: 2, greatBearer: true },
  { key: 'greyhound', name: 'Greyhound', strength: -4, size: -2 },
  { key: 'hound', name: 'Hound', strength: 0, size: 0 },
  { key: 'mastiff', name: 'Mastiff', strength: 1, size: -1 },
  { key: 'running-dog', name: 'Running dog', strength: -4, size: -2 },
  { key: 'goat', name: 'Goat', strength: 0, size: -1 },
  { key: 'elephant-asian', name: 'Elephant (Asian)', strength: 10, size: 4 },
  { key: 'elephant-african', name: 'Elephant (African)', strength: 12, size: 5 },
  MULE_KIND,
  { key: 'sumpter', name: 'Sumpter (packhorse)', strength: 4, size: 2, estimate: true },
  { key: 'donkey', name: 'Donkey', strength: 2, size: 1, estimate: true },
  { key: 'ox', name: 'Ox', strength: 5, size: 2, estimate: true },
];
