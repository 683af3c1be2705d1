import { Hourglass, Map as MapIcon, TriangleAlert } from 'lucide';
import type { VNode } from 'preact';
import type { Diagnostic } from '../../../src/authoring/text/faults.ts';
import { looseChart } from '../chart/loose.ts';
import { editAt } from '../editor/place.ts';
import { Empty } from '../ui/controls.tsx';
import { Icon } from '../ui/Icon.tsx';
import { games, isCutOff } from './link.ts';
import { build, subject } from './subject.ts';

function errors(): Diagnostic[] {
  return build.value?.diagnostics.filter(({ severity }) => severity === 'error') ?? [];
}

export function Fault({ fault }: { fault: Diagnostic }): VNode {
  const { file, line, column, message, hint } = fault;
  return (
    <span>
      <button type="button" class="link" title={file} onClick={() => editAt(file, line, column)}>
        {file.split('/').at(-1)}:{line}:{column}
      </button>{' '}
      {message} <span class="muted">{hint}</span>
    </span>
  );
}

/** What stands in for the map while nothing runs. */
export function Nothing(): VNode {
  if (errors()[0]) {
    return (
      <Empty icon={TriangleAlert} title={`${subject.value?.name} cannot start`}>
        <ul class="stack faults">
          {errors()
            .slice(0, 6)
            .map((fault) => (
              <li key={JSON.stringify(fault)}>
                <Fault fault={fault} />
              </li>
            ))}
        </ul>
      </Empty>
    );
  }
  if (build.value || looseChart.value) {
    return (
      <Empty icon={MapIcon} title="Nothing is running">
        Open a level or a scenario from the top bar.
      </Empty>
    );
  }
  return <Empty icon={Hourglass} title={`Opening ${subject.value?.name ?? 'the project'}…`} />;
}

function Banner({ children }: { children: VNode | string }): VNode {
  return (
    <div class="banner fault" role="alert">
      <Icon of={TriangleAlert} />
      <span class="grow">{children}</span>
    </div>
  );
}

/** Why what is running may be out of date. */
export function Faults(): VNode | null {
  const current = subject.value;
  const [fault] = errors();
  if (isCutOff.value)
    return <Banner>The inspector’s server has stopped. Waiting for it to come back.</Banner>;
  if (current?.kind === 'game' && !games.value.includes(current.name)) {
    return <Banner>{`${current.name} has gone. Waiting for it to come back.`}</Banner>;
  }
  if (!fault || current?.kind !== 'file') return null;
  return (
    <Banner>
      <span>
        <b>Still running the last good files.</b> <Fault fault={fault} />
      </span>
    </Banner>
  );
}
