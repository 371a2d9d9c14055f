import { type ReactNode, useState } from 'react';
import { freshSeed } from '#shared/dice/roller.ts';
import { parseStressDie } from '#shared/dice/stress-die.ts';
import { capitalized } from '#shared/words.ts';
import type { Outputs } from '../api/types.ts';
import { messageOf } from '../components/Notices.tsx';
import './health.css';

export interface TypedDice {
  seed: number;
  typed: Record<string, string>;
  /** Without what cannot be read yet, so that the rolls stay on show while a die is half typed. */
  readable: Record<string, string>;
  type(name: string, die: string): void;
}

function problemWith(die = ''): string | null {
  try {
    if (die.trim() !== '') parseStressDie(die);
    return null;
  } catch (error) {
    return messageOf(error);
  }
}

export function useDice(startingSeed?: number): TypedDice {
  const [seed] = useState(() => startingSeed ?? freshSeed());
  const [typed, setTyped] = useState<Record<string, string>>({});
  return {
    seed,
    typed,
    readable: Object.fromEntries(Object.entries(typed).filter(([, die]) => problemWith(die) === null)),
    type: (name, die) => setTyped({ ...typed, [name]: die }),
  };
}

/** Rolls as they will fall. Each shows the product's die until a player's is typed over it. */
export function Rolls({ made, dice }: { made: Outputs['road']['rollsDue']; dice: TypedDice }): ReactNode {
  if (made.length === 0) return null;
  return (
    <table className="plain health-rolls" aria-label="Rolls">
      <thead>
        <tr>
          <th>Roll</th>
          <th>Die: ours, or type yours</th>
          <th>What comes of it</th>
        </tr>
      </thead>
      {made.map(({ characterId, name: who, rolls, harm }) => (
        <tbody key={characterId}>
          <tr>
            <th colSpan={3} scope="rowgroup">
              <span className="name">{who}</span> <small>is then: {harm || 'whole and fresh'}</small>
            </th>
          </tr>
          {rolls.map(({ name, label, die, working, outcome }) => (
            <tr key={name}>
              <th scope="row">{label}</th>
              <td>
                <input
                  aria-label={`${who}: die for ${label}`}
                  placeholder={die}
                  value={dice.typed[name] ?? ''}
                  onChange={({ target }) => dice.type(name, target.value)}
                />
              </td>
              <td>
                {capitalized(outcome)}
                <small className="block">{problemWith(dice.typed[name]) ?? working}</small>
              </td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
