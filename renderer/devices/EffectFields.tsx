import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { USES_A_DAY } from '#shared/devices/effects.ts';
import { parseSpellArts, spellArtsText } from '#shared/library/text-words.ts';
import { abbreviate } from '#shared/magic/arts.ts';
import type { Effect } from '#shared/magic/facts.ts';
import { parseWhole, unlessEmpty } from '#shared/typed/figures.ts';
import { requireArt } from '#shared/vis/typed.ts';
import { Button } from '../components/Button.tsx';
import type { FormValues } from '../components/Form.tsx';
import { Choice, Field, type Option } from '../components/fields.tsx';

export function EffectFields({ effect, onRemove }: { effect: Effect; onRemove(): void }): ReactNode {
  const { name, requisites, level, penetration, trigger, usesPerDay } = effect;
  // An imported effect may have a number that the rules do not offer.
  const counts = new Set<number | string>([...USES_A_DAY, usesPerDay ?? 1, 'unlimited']);
  const uses: Option[] = [...[...counts].map((count): Option => [count, `${count}`]), ['', 'by charges']];
  return (
    <div className="effect-fields">
      <div className="row">
        <Field label="Effect" name="effect" defaultValue={name} />
        <Field label="Arts" name="arts" narrow placeholder="CrIg" defaultValue={spellArtsText(effect)} />
        <Field
          label="Requisites"
          name="requisites"
          narrow
          defaultValue={requisites.map(abbreviate).join(' ')}
        />
        <Field label="Level" name="level" narrow inputMode="numeric" defaultValue={level ?? ''} />
        <Button look="icon" aria-label="Remove this effect" onClick={onRemove}>
          <X />
        </Button>
      </div>
      <div className="row">
        <Field label="Trigger" name="trigger" defaultValue={trigger} />
        <Field label="Penetration" name="penetration" narrow inputMode="numeric" defaultValue={penetration} />
        <Choice
          key={usesPerDay}
          label="Uses a day"
          name="uses"
          defaultValue={usesPerDay ?? ''}
          options={uses}
        />
      </div>
    </div>
  );
}

/** A line left blank is no effect. */
export const typedEffects = (typed: FormValues): Effect[] =>
  typed
    .texts('effect')
    .map((name, row): Effect => {
      const text = (field: string): string => typed.texts(field)[row]?.trim() ?? '';
      return {
        name: name.trim(),
        ...parseSpellArts(text('arts')),
        requisites: (text('requisites').match(/\p{Lu}?\p{Ll}+|\p{Lu}+/gu) ?? []).map(requireArt),
        level: unlessEmpty(text('level'), (level) => parseWhole('A level', level, '20')),
        penetration: parseWhole('Penetration', text('penetration') || '0'),
        trigger: text('trigger'),
        usesPerDay: text('uses') === 'unlimited' ? 'unlimited' : unlessEmpty(text('uses'), Number),
      };
    })
    .filter(({ name, technique, level, trigger }) => name || technique || level || trigger);
