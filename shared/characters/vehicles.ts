import { fromPounds, type Weight } from '../load/weight.ts';

export const VEHICLE_KINDS = ['cart', 'wagon', 'barge', 'ship'] as const;
export type VehicleKind = (typeof VEHICLE_KINDS)[number];

export interface VehicleFigures {
  capacity: Weight;
  /** A boat's hands, or the beasts that draw a cart, which needs a driver besides. */
  crew: number;
  milesPerDay: number;
}

export interface VehicleFacts {
  /** Only for the role of cart, which is on the roster because it travels and holds gear. */
  vehicle: VehicleKind | null;
  /** Null for those of its kind. */
  vehicleFigures: VehicleFigures | null;
}

export const VEHICLE_NAMES: Record<VehicleKind, string> = {
  cart: 'Cart',
  wagon: 'Wagon',
  barge: 'River barge',
  ship: 'Small ship',
};

const TON = 2240;

/** Source: City & Guild, and Core for the ship's pace. Estimate: a barge, of 1 to 20 tons, takes 10. */
export const VEHICLES: Record<VehicleKind, VehicleFigures> = {
  cart: { capacity: fromPounds(1120), crew: 2, milesPerDay: 15 },
  wagon: { capacity: fromPounds(2800), crew: 6, milesPerDay: 15 },
  barge: { capacity: fromPounds(10 * TON), crew: 3, milesPerDay: 9 },
  ship: { capacity: fromPounds(20 * TON), crew: 6, milesPerDay: 30 },
};

export const isBoat = ({ vehicle }: Pick<VehicleFacts, 'vehicle'>): boolean =>
  vehicle === 'barge' || vehicle === 'ship';

export const vehicleFiguresOf = ({ vehicle, vehicleFigures }: VehicleFacts): VehicleFigures =>
  vehicleFigures ?? VEHICLES[vehicle ?? 'cart'];
