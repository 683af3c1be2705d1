import fc from 'fast-check';

const call = (name, ...args) => ({ call: name, args });
const key = fc.constantFrom('red', 'blue');

const test = fc.oneof(
  key.map((name) => call('remembers', name)),
  fc.constantFrom(call('fact', 'storm'), call('isNear', 'post', 1), call('hasNewInterest')),
);

const leaf = fc.oneof(
  fc.constantFrom(0, 50, 700, [100, 900]).map((duration) => ({ type: 'wait', duration })),
  fc.constant({ type: 'wait' }),
  test.map((each) => ({ type: 'condition', ...each })),
  fc
    .oneof(
      key.map((name) => call('remember', name)),
      key.map((name) => call('forget', name)),
      fc.constantFrom(
        call('pickStroll', 4),
        call('moveTo', 'target', 'run'),
        call('moveTo', 'interest', 'run', 1),
        call('moveTo', 'post', 'run'),
        call('face', 'target'),
        call('watch', 'interest'),
        call('lookAround', 0.5),
        call('attend'),
      ),
    )
    .map((each) => ({ type: 'action', ...each })),
);

const rounds = fc.constantFrom(undefined, 2, [1, 3]);
const guard = fc.option(fc.tuple(fc.constantFrom('while', 'until'), test, fc.boolean()), {
  freq: 2,
  nil: undefined,
});

const { node } = fc.letrec((tie) => {
  const children = fc.array(tie('node'), { minLength: 2, maxLength: 3 });
  const child = tie('node');
  const body = fc.oneof(
    { maxDepth: 4, depthSize: 'large' },
    leaf,
    fc.record({ type: fc.constantFrom('sequence', 'selector', 'lotto'), children }),
    fc.record({ type: fc.constantFrom('parallel', 'race', 'all'), children }),
    fc.record({ type: fc.constantFrom('flip', 'succeed', 'fail'), child }),
    fc.record({ type: fc.constant('repeat'), iterations: rounds, child }),
    fc.record({ type: fc.constant('retry'), attempts: rounds, child }),
  );
  return {
    node: fc.tuple(body, guard).map(([plain, guarded]) => {
      if (!guarded) return { ...plain };
      const [kind, condition, succeedOnAbort] = guarded;
      return { ...plain, [kind]: { ...condition, succeedOnAbort } };
    }),
  };
});

/** Has every node announce its entry and its exit. */
function announced(tree, path) {
  return {
    ...tree,
    entry: call('bark', `in ${path}`),
    exit: call('bark', `out ${path}`),
    child: tree.child && announced(tree.child, `${path}.0`),
    children: tree.children?.map((child, index) => announced(child, `${path}.${index}`)),
  };
}

/** Trees of every kind of node, guard and lasting action, which start again whenever they end. */
export const randomTree = fc
  .array(node, { minLength: 2, maxLength: 3 })
  .map((children) => ({ type: 'all', children }))
  .map((body) =>
    announced(
      { type: 'root', child: { type: 'repeat', child: { type: 'succeed', child: body } } },
      '0',
    ),
  );
