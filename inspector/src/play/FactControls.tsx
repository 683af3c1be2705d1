import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { FactValue } from '../../../src/model/facts.ts';
import { apply } from '../clock.ts';
import { frame, level, pack } from '../state.ts';
import { Button, Field, Section, Select } from '../ui/controls.tsx';

export function FactControls(): VNode {
  const chosen = useSignal('');
  const { zones = [], regions = [] } = level.value ?? {};
  const areas = [...zones, ...regions].filter(({ id }) => id !== 'level');
  const area = areas.find(({ id }) => id === chosen.value);
  const changed = frame.value?.changedFacts ?? {};
  const facts = {
    ...level.value?.facts,
    ...changed[''],
    ...area?.facts,
    ...changed[area?.id ?? ''],
  };
  const rules = Object.entries(pack.value?.facts ?? {});
  const isSwitch = ([, { values }]: (typeof rules)[number]): boolean =>
    values.every((value) => typeof value === 'boolean');

  function set(name: string, value: FactValue): void {
    apply({ type: 'facts', facts: { [name]: value }, in: area?.id });
  }

  return (
    <Section title="Facts">
      <Field name="Set in">
        <Select
          label="Where facts are set"
          value={area?.id ?? ''}
          options={[['', 'the whole level'], ...areas.map(({ id }) => id)]}
          onChange={(value) => {
            chosen.value = value;
          }}
        />
      </Field>
      <div class="wrap">
        {rules.filter(isSwitch).map(([name, rule]) => {
          const holds = (facts[name] ?? rule.default) === true;
          return (
            <Button
              key={name}
              title={rule.description}
              pressed={holds}
              onClick={() => set(name, !holds)}
            >
              {name}
            </Button>
          );
        })}
      </div>
      {rules
        .filter((rule) => !isSwitch(rule))
        .map(([name, rule]) => (
          <Field key={name} name={name}>
            <Select
              label={name}
              value={JSON.stringify(facts[name] ?? rule.default)}
              options={[...new Set([rule.default, ...rule.values])].map(
                (value) => [JSON.stringify(value), String(value ?? 'none')] as const,
              )}
              onChange={(value) => set(name, JSON.parse(value))}
            />
          </Field>
        ))}
    </Section>
  );
}
