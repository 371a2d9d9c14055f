import { type ReactNode, useState } from 'react';
import { WEAPONS } from '#shared/catalogue/weapons.ts';
import { characterFacts } from '#shared/characters/character.ts';
import { isBow, isCrossbow, isOffered } from '#shared/combat/bows.ts';
import { combatLines } from '#shared/combat/combat.ts';
import { heaviestCrossbow } from '#shared/combat/spanning.ts';
import { formatTotal } from '#shared/total.ts';
import { parseScore } from '#shared/typed/figures.ts';
import { useCovenant } from '../api/covenant.ts';
import { Choice, Field, Tick } from '../components/fields.tsx';
import { Section, Sentences } from '../components/Screen.tsx';
import { missileNotes } from '../roster/CombatTable.tsx';
import { reckon } from './reckon.tsx';

const DEVICES = [
  ['belt-hook', 'Belt hook'],
  ['windlass', 'Windlass'],
] as const;

/** Any archer with any bow, for those who are not on the roster. */
export function Missiles(): ReactNode {
  const { houseRules } = useCovenant().settings;
  const bows = WEAPONS.filter((item) => (isBow(item) || isCrossbow(item)) && isOffered(item, houseRules));
  const [{ key, strength, rating }, setShot] = useState({ key: 'bow-short', strength: '+1', rating: '0' });
  const [devices, setDevices] = useState<ReadonlySet<string>>(new Set());
  const bow = bows.find((one) => one.key === key);
  return (
    <Section title="Bows and crossbows">
      <div className="row">
        <Choice
          label="Weapon"
          value={key}
          onChange={({ target }) => setShot({ key: target.value, strength, rating })}
          options={bows.map((one) => [one.key ?? '', one.name])}
        />
        {houseRules && (
          <Field
            label="Rating"
            narrow
            value={rating}
            onChange={({ target }) => setShot({ key, strength, rating: target.value })}
          />
        )}
        <Field
          label="Strength"
          narrow
          value={strength}
          onChange={({ target }) => setShot({ key, strength: target.value, rating })}
        />
      </div>
      {bow && houseRules && isCrossbow(bow) && (
        <div className="ticks">
          {DEVICES.map(([device, label]) => (
            <Tick
              key={device}
              checked={devices.has(device)}
              onChange={() => setDevices(devices.symmetricDifference(new Set([device])))}
            >
              {label}
            </Tick>
          ))}
        </div>
      )}
      {bow &&
        reckon(() => {
          const character = characterFacts({
            name: 'the archer',
            role: 'grog',
            strength: parseScore('Strength', strength),
          });
          const carried = [...devices].map((device) => ({ item: { key: device } }));
          const worn = [{ item: { ...bow, rating: parseScore('The rating', rating) }, quantity: 1 }];
          return combatLines({
            character,
            worn,
            carried,
            houseRules,
            mounted: false,
            load: 0,
            encumbrance: 0,
          })
            .slice(0, 1)
            .map((line) => (
              <div key={line.name} className="answer" role="status">
                <strong>{line.warnings[0] ?? `Damage ${formatTotal(line.damage)}`}</strong>
                <Sentences lines={missileNotes(line)} />
                <small>
                  {line.damage?.working}.
                  {line.spannings && ` Heaviest crossbow: ${heaviestCrossbow(character, carried).working}.`}
                </small>
              </div>
            ));
        })}
    </Section>
  );
}
