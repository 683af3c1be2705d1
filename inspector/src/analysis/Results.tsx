import { Download, Ghost } from 'lucide';
import type { VNode } from 'preact';
import { drawExposure } from '../../../src/analysis/exposure/image.ts';
import { exposureAt } from '../../../src/analysis/exposure/map.ts';
import { SHADINGS } from '../../../src/analysis/exposure/shading.ts';
import type {
  Analysis,
  ExposureMap,
  RouteReport,
  UnseenRoute,
} from '../../../src/analysis/index.ts';
import { withFacts } from '../../../src/analysis/setting.ts';
import {
  describeChange,
  describeConditions,
  describeExposure,
  describeRoute,
  describeSpread,
} from '../../../src/analysis/words.ts';
import type { Facts } from '../../../src/model/facts.ts';
import { writeScenario } from '../../../src/scenario/to-scenario.ts';
import { seek } from '../clock.ts';
import { pointer } from '../map/scene.ts';
import { running } from '../project/subject.ts';
import { level, pack, playing } from '../state.ts';
import { Button, Field, Section, Select } from '../ui/controls.tsx';
import { download } from '../ui/download.ts';
import { findings, measure, side } from './state.ts';

function Sentences({ of }: { of: readonly string[] }): VNode {
  return (
    <>
      {of.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </>
  );
}

function UnderPointer({ map }: { map: ExposureMap }): VNode {
  const here = pointer.value && exposureAt(map, pointer.value);
  if (!here) return <p class="muted">Point at the map for the figures of a place.</p>;
  return (
    <p class="muted">{`Here: watched ${Math.round(here.watched * 100)}%, safe for ${here.window} s at most.`}</p>
  );
}

function Exposure({ analysis, map }: { analysis: Analysis; map: ExposureMap }): VNode {
  const change = analysis.comparison?.change;
  const measures = Object.entries(SHADINGS).filter(([key]) => change || key !== 'change');
  function save(): void {
    if (level.value) download(`${level.value.id}.svg`, drawExposure(level.value, analysis));
  }
  return (
    <Section
      title="Exposure"
      aside={<Button icon={Download} title="Download the image" onClick={save} />}
    >
      <Field name="Show">
        <Select
          label="What the heat map shows"
          value={measure.value}
          options={measures.map(([key, { title }]) => [key, title.toLowerCase()] as const)}
          onChange={(value) => {
            measure.value = value as typeof measure.value;
          }}
        />
      </Field>
      <Sentences of={[describeExposure(map), ...(change ? [describeChange(change)] : [])]} />
      <UnderPointer map={map} />
    </Section>
  );
}

function downloadScenario({ scenario }: UnseenRoute, facts: Facts): void {
  const written = running.value?.writtenLevel;
  if (!written || !pack.value) return;
  const links = { pack: pack.value.id, level: { ...withFacts(written, facts), pack: undefined } };
  download('unseen-route.scenario.yaml', writeScenario(scenario, links));
}

function playGhost(): void {
  seek(0);
  playing.value = true;
}

function Route({ route, facts }: { route: RouteReport; facts: Facts }): VNode {
  const [verdict, ...details] = describeRoute(route);
  return (
    <Section title="Route">
      <b>{verdict}</b>
      <Sentences of={details} />
      {route.found && (
        <div class="wrap">
          <Button icon={Ghost} onClick={playGhost}>
            Play the ghost
          </Button>
          {running.value && (
            <Button icon={Download} onClick={() => downloadScenario(route, facts)}>
              Scenario
            </Button>
          )}
        </div>
      )}
    </Section>
  );
}

export function Results({ analysis }: { analysis: Analysis }): VNode {
  const { comparison, notes = [], spread = [] } = analysis;
  const { exposure, route, facts } = findings.value ?? analysis;
  return (
    <>
      {comparison && (
        <Section title="Condition">
          <Select
            label="Condition on show"
            value={side.value}
            options={[
              ['first', describeConditions(analysis.facts)],
              ['second', describeConditions(comparison.facts)],
            ]}
            onChange={(value) => {
              side.value = value as typeof side.value;
            }}
          />
        </Section>
      )}
      {route && <Route route={route} facts={facts} />}
      {exposure && <Exposure analysis={analysis} map={exposure} />}
      <Section title="Notes">
        <Sentences
          of={notes.length > 0 ? notes.map(({ message }) => message) : ['Nothing to remark.']}
        />
      </Section>
      {spread.length > 0 && (
        <Section title="How an alarm spreads">
          <Sentences of={spread.map(describeSpread)} />
        </Section>
      )}
    </>
  );
}
