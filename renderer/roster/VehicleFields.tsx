import { type ReactNode, useState } from 'react';
import {
  isBoat,
  VEHICLE_KINDS,
  VEHICLE_NAMES,
  VEHICLES,
  type VehicleFacts,
  type VehicleKind,
  vehicleFiguresOf,
} from '#shared/characters/vehicles.ts';
import { formatPounds } from '#shared/load/weight.ts';
import { parseHeaviness, parseWhole } from '#shared/typed/figures.ts';
import type { FormValues } from '../components/Form.tsx';
import { Choice, Field } from '../components/fields.tsx';

export const crewName = (vehicle: VehicleKind | null): string =>
  isBoat({ vehicle }) ? 'Crew' : 'Beasts in harness';

export function typedVehicle(typed: FormValues): VehicleFacts {
  const vehicle = typed.text('vehicle') as VehicleKind;
  const { weight, load } = parseHeaviness(typed.text('capacity'));
  const figures = {
    capacity: weight ?? load ?? 0,
    crew: parseWhole(crewName(vehicle), typed.text('crew')),
    milesPerDay: parseWhole('Miles a day', typed.text('pace')),
  };
  return {
    vehicle,
    vehicleFigures: JSON.stringify(figures) === JSON.stringify(VEHICLES[vehicle]) ? null : figures,
  };
}

export function VehicleFields({ start }: { start?: VehicleFacts }): ReactNode {
  const [kind, setKind] = useState(start?.vehicle ?? 'cart');
  const { capacity, crew, milesPerDay } = kind === start?.vehicle ? vehicleFiguresOf(start) : VEHICLES[kind];
  return (
    <>
      <div className="row">
        <Choice
          label="Kind"
          name="vehicle"
          value={kind}
          onChange={({ target }) => setKind(target.value as VehicleKind)}
          options={VEHICLE_KINDS.map((one) => [one, VEHICLE_NAMES[one]])}
        />
        <Field
          key={`capacity ${kind}`}
          label="Capacity"
          name="capacity"
          defaultValue={formatPounds(capacity)}
        />
        <Field key={`crew ${kind}`} label={crewName(kind)} name="crew" defaultValue={crew} />
        <Field key={`pace ${kind}`} label="Miles a day" name="pace" defaultValue={milesPerDay} />
      </div>
      {kind === 'barge' && (
        <small>A barge takes 1 to 20 tons; 10 is an estimate. Type one such as “4 tons”.</small>
      )}
    </>
  );
}
