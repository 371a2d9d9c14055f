import { type ReactNode, type Ref, useState } from 'react';
import { sortOf } from '#shared/characters/character.ts';
import { type Carrier, withMore } from '#shared/expedition/carrier.ts';
import { describeRoom, describeStrength, roomWorking } from '#shared/expedition/manifest-words.ts';
import { formatLoad, type Weight } from '#shared/load/weight.ts';
import { capitalized } from '#shared/words.ts';
import { Figure, penaltyClass } from '../components/Figure.tsx';
import { openPopover } from '../components/overlays.tsx';
import { type Dragged, dragged } from './dragging.ts';
import { LoadBar } from './LoadBar.tsx';

/** What differs between the pack board and the table. */
export interface RowParts {
  chips(carrier: Carrier): ReactNode;
  /** Opens from the carrier's name. */
  details(carrier: Carrier): ReactNode;
  tags(carrier: Carrier): (string | false)[];
  /** Unsaid, anyone else may be given it. */
  accepts?(dragged: Dragged, to: Carrier): boolean;
  onDrop(dropped: Dragged, to: Carrier): void;
  /** One column in place of the two Encumbrances. */
  penalty?: { title: string; cell(carrier: Carrier): ReactNode };
}

function describe(carrier: Carrier): string {
  const { title, vehicle } = carrier;
  return `${title || capitalized(sortOf(carrier))}${vehicle ? '' : ` · Str ${describeStrength(carrier)}`}`;
}

/** "3 → 4", or "stays 3": what taking this Load would do. */
export function Forecast({ carrier, load }: { carrier: Carrier; load: Weight }): ReactNode {
  const { encumbrance, overLimit } = withMore(carrier, load);
  const now = carrier.marching.encumbrance;
  const words = encumbrance === now ? `stays ${now}` : `${now} → ${encumbrance}`;
  return (
    <span className={encumbrance > now || overLimit ? 'forecast worse' : 'forecast'}>
      {overLimit ? `${words}, past the limit` : words}
    </span>
  );
}

interface Props extends RowParts {
  carrier: Carrier;
  index: number;
  scale: Weight;
  ref: Ref<HTMLTableRowElement>;
}

export function CarrierRow({
  carrier,
  index,
  scale,
  ref,
  chips,
  details,
  tags,
  accepts,
  onDrop,
  penalty,
}: Props): ReactNode {
  const { id, name, marching, unladen } = carrier;
  const held = dragged.use();
  const [over, setOver] = useState(false);
  const takes = held !== null && held.fromId !== id && (accepts?.(held, carrier) ?? true);
  return (
    <tr
      ref={ref}
      data-index={index}
      aria-rowindex={index + 2}
      className={over && takes ? 'over' : undefined}
      onDragOver={(event) => {
        if (takes) event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        dragged.set(null);
        if (takes) onDrop(held, carrier);
      }}
    >
      <th scope="row">
        <button
          type="button"
          className={name.length > 24 ? 'name long' : 'name'}
          aria-haspopup="dialog"
          onClick={({ currentTarget }) => openPopover(currentTarget, name, details(carrier))}
        >
          {name}
        </button>
        <small>{describe(carrier)}</small>
      </th>
      <td>
        <LoadBar carrier={carrier} scale={scale} />
        <div className="chips">
          {tags(carrier).map(
            (tag) =>
              tag && (
                <span key={tag} className="tag">
                  {tag}
                </span>
              ),
          )}
          {chips(carrier)}
        </div>
      </td>
      <td className="number">
        <Figure of={`${name}: Load`} working={marching.working}>
          {formatLoad(marching.load)}
        </Figure>
        <small>
          {held && (takes || held.fromId === id) ? (
            <Forecast carrier={carrier} load={(takes ? 1 : -1) * held.thing.load * held.thing.quantity} />
          ) : (
            carrier.state === 'well' && (
              <Figure of={`${name}: room`} working={roomWorking(carrier)}>
                {describeRoom(carrier)}
              </Figure>
            )
          )}
        </small>
      </td>
      <td className="number">
        <Figure of={`${name}: Burden`} working={marching.working}>
          {marching.burden}
        </Figure>
      </td>
      {penalty ? (
        <td className="number" colSpan={2}>
          {penalty.cell(carrier)}
        </td>
      ) : (
        <>
          <td className="number">
            <Figure
              of={`${name}: Encumbrance marching`}
              working={marching.working}
              className={penaltyClass(marching.encumbrance)}
            >
              {marching.encumbrance}
            </Figure>
          </td>
          <td className="number">
            <Figure of={`${name}: Encumbrance packs down`} working={unladen.working}>
              {unladen.encumbrance}
            </Figure>
          </td>
        </>
      )}
    </tr>
  );
}
