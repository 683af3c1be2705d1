import { X } from 'lucide';
import type { VNode } from 'preact';
import type { Facts } from '../../../src/model/facts.ts';
import { pack } from '../state.ts';
import { Button, Field, Select } from '../ui/controls.tsx';

interface FactPickerProps {
  name: string;
  /** What it means to have chosen none. */
  none: string;
  facts: Facts;
  onChange(facts: Facts): void;
}

export function FactPicker({ name, none, facts, onChange }: FactPickerProps): VNode {
  const chosen = Object.entries(facts);
  const offered = Object.entries(pack.value?.facts ?? {}).flatMap(([fact, { values }]) =>
    values.map((value) => [JSON.stringify({ [fact]: value }), `${fact}: ${value}`] as const),
  );
  const without = (fact: string): Facts =>
    Object.fromEntries(chosen.filter(([each]) => each !== fact));
  return (
    <>
      <Field name={name}>
        <Select
          key={chosen.join()}
          label={name}
          value=""
          options={[['', chosen.length > 0 ? 'add a fact…' : none], ...offered]}
          onChange={(value) => onChange({ ...facts, ...JSON.parse(value || '{}') })}
        />
      </Field>
      {chosen.length > 0 && (
        <div class="wrap">
          {chosen.map(([fact, value]) => (
            <Button key={fact} icon={X} title="Remove" onClick={() => onChange(without(fact))}>
              {`${fact}: ${value}`}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
