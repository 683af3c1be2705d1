import { ChevronLeft, ChevronRight, CircleCheck, CircleSlash } from 'lucide';
import type { VNode } from 'preact';
import type { WorldEvent } from '../../../src/model/events.ts';
import type { Explanation } from '../../../src/model/views.ts';
import { explainChain } from '../../../src/scenario/explain.ts';
import { describeEvent } from '../../../src/scenario/format.ts';
import { goToEvent } from '../clock.ts';
import {
  chosenEvent,
  chosenIntruder,
  focus,
  frame,
  guard,
  intruder,
  session,
  transitions,
} from '../state.ts';
import { Button, Figures, Section, Select } from '../ui/controls.tsx';
import { EventIcon } from '../ui/EventIcon.tsx';
import { clockTime, shortState } from '../ui/format.ts';
import { Icon } from '../ui/Icon.tsx';
import { NoGuard } from './NoGuard.tsx';
import type { Panel } from './registry.ts';

function Step({ event }: { event: WorldEvent }): VNode {
  const cause = event.type === 'transition' || event.type === 'alarm' ? event.cause : undefined;
  const change =
    event.type === 'transition' &&
    `${event.guard}: ${shortState(event.from)} → ${shortState(event.to)}`;
  return (
    <li>
      <EventIcon event={event} />
      <button
        type="button"
        class="link figure when"
        title="Go to this moment"
        onClick={() => goToEvent(event)}
      >
        {clockTime(event.time)}
      </button>
      <b>{change || describeEvent(event)}</b>
      {change && <p>{cause?.because ?? cause?.stimulus}</p>}
      {cause && <Figures of={{ on: cause.stimulus, ...cause.figures }} />}
    </li>
  );
}

function Chain(): VNode {
  const events = session.value?.journal.events ?? [];
  const event = chosenEvent.value ?? transitions.value.at(-1);
  const isHis = (other: WorldEvent): boolean =>
    other.type === 'transition' && other.guard === guard.value?.id;
  const earlier = events.findLast((other) => isHis(other) && other.id < (event?.id ?? 0));
  const later = events.find((other) => isHis(other) && other.id > (event?.id ?? 0));
  const stepper = (
    <span class="stepper">
      <Button
        icon={ChevronLeft}
        title="His transition before"
        disabled={!earlier}
        onClick={() => earlier && goToEvent(earlier)}
      />
      <Button
        icon={ChevronRight}
        title="His transition after"
        disabled={!later}
        onClick={() => later && goToEvent(later)}
      />
    </span>
  );
  return (
    <Section title="Why it happened" aside={stepper}>
      {event ? (
        <ol class="chain">
          {explainChain(events, event)
            .reverse()
            .map((link) => (
              <Step key={link.id} event={link} />
            ))}
        </ol>
      ) : (
        <p class="muted">{guard.value?.id} has not been seen to change state.</p>
      )}
    </Section>
  );
}

function Sense({ sense, sensed, band, because, figures }: Explanation): VNode {
  return (
    <li class="sense" data-sensed={sensed}>
      <Icon of={sensed ? CircleCheck : CircleSlash} />
      <details>
        <summary title="Show the figures">
          <b>{band ? `${sense} (${band})` : sense}</b>{' '}
          <span class={sensed ? '' : 'muted'}>{because}</span>
        </summary>
        <Figures of={figures} />
      </details>
    </li>
  );
}

function Senses(): VNode {
  const intruders = frame.value?.intruders ?? [];
  const senses = focus.value?.senses ?? [];
  const chooser = intruders.length > 1 && (
    <Select
      label="Of whom"
      value={intruder.value?.id ?? ''}
      options={intruders.map(({ id }) => id)}
      onChange={(id) => {
        chosenIntruder.value = id;
      }}
    />
  );
  return (
    <Section title="His senses, just now" aside={chooser}>
      <ul class="stack">
        {senses.map((each) => (
          <Sense key={each.sense} {...each} />
        ))}
      </ul>
      {senses.length === 0 && (
        <p class="muted">
          {intruders[0] ? 'He has no sense at work.' : 'There is no intruder. Add one under Play.'}
        </p>
      )}
    </Section>
  );
}

function Body(): VNode {
  if (!guard.value && !chosenEvent.value) return <NoGuard />;
  return (
    <div class="scroll">
      <Chain />
      {focus.value && <Senses />}
    </div>
  );
}

export default {
  id: 'why',
  title: 'Why and why not',
  dock: 'bottom-left',
  order: 10,
  Body,
} satisfies Panel;
