import { Expect } from './expect.ts';
import { type Declaration, TOPICS } from './vocabulary.ts';

interface Form {
  expect: Expect;
  /** The functions that it must have, and those that it may. */
  needs: string[];
  may: string[];
  others: string[];
}

const FORMS: Record<Declaration['kind'], Form> = {
  action: {
    expect: new Expect("defineAction({ name: 'wave', description: 'Waves.', run(guard) {} })"),
    needs: ['run'],
    may: ['update', 'exit'],
    others: ['wakesOn', 'chartOnly', 'mayFail'],
  },
  condition: {
    expect: new Expect("defineCondition({ name: 'isUp', description: '…', test: () => true })"),
    needs: ['test'],
    may: [],
    others: ['wakesOn', 'chartOnly'],
  },
  sense: {
    expect: new Expect('defineSense({ name, description, params, perceives, reach, perceive })'),
    needs: ['reach', 'perceive'],
    may: ['arc'],
    others: ['perceives'],
  },
};

/** Catches a slip as an entry is declared, since JavaScript has no compiler to. */
export function checkSpec(kind: Declaration['kind'], spec: object): void {
  const { expect, needs, may, others } = FORMS[kind];
  const keys = ['name', 'description', 'params', ...needs, ...may, ...others];
  expect.fields(spec, `The ${kind}`, keys);
  const fields = spec as Record<string, unknown>;
  const { name, params = {}, wakesOn = [], perceives } = fields;
  expect.text(name, 'name');
  for (const key of [...needs, ...may.filter((each) => fields[each] !== undefined)]) {
    expect.callable(fields[key], `The ${key} of ${name}`);
  }

  expect.fields(params, `The params of ${name}`);
  for (const [key, param] of Object.entries(params as object)) {
    const known = ['type', 'description', 'default', 'optional', 'choices'];
    expect.fields(param, `The parameter ${key} of ${name}`, known);
  }
  expect.someOf(wakesOn, 'wakesOn', 'topic', TOPICS);
  if (kind === 'sense') {
    expect.someOf(perceives, 'perceives', 'kind of subject', ['intruder', 'thing', 'sound']);
  }
}
