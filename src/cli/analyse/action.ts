import { dirname, relative, resolve } from 'node:path';
import type { Command } from 'commander';
import { parse } from 'yaml';
import {
  type AnalyseOptions,
  analyseLevel,
  describeAnalysis,
  drawExposure,
  type Part,
  withFacts,
} from '../../analysis/index.ts';
import { writeWhole } from '../../authoring/node/files.ts';
import { loadPack, openLevel } from '../../authoring/node/load.ts';
import { Faults } from '../../authoring/text/faults.ts';
import { UsageError } from '../../model/errors.ts';
import type { Facts } from '../../model/facts.ts';
import type { Level } from '../../model/level.ts';
import type { Pack } from '../../model/pack.ts';
import { writeScenario } from '../../scenario/to-scenario.ts';
import { packAsSeenFrom } from '../import/action.ts';
import { EXIT } from '../outcome.ts';
import { protect } from '../outputs.ts';
import { withProgress } from './progress.ts';

type Passed = 'from' | 'to' | 'gaits' | 'before' | 'effort' | 'gait' | 'cell' | 'seconds' | 'seed';

export interface AnalyseCommandOptions extends Pick<AnalyseOptions, Passed> {
  pack: string;
  out?: string;
  image?: string;
  facts?: string[];
  compare?: string[];
  only?: Part[];
  json?: boolean;
  force?: boolean;
}

/** What a shell expects of a command that Ctrl-C ended. */
const INTERRUPTED = 130;

const NOTICE = 'Written by `pengawal analyse`. Analysing again replaces this file.';

export async function analyse(
  path: string,
  options: AnalyseCommandOptions,
  command: Command,
): Promise<void> {
  const {
    pack: packName,
    out,
    image,
    facts: given,
    compare: other,
    only,
    json,
    force: _force,
    ...rest
  } = options;
  const pack = await loadPack(packName);
  const faults = new Faults();
  const { level, written } = faults.orThrow(await openLevel(path, pack, faults));
  const mistake = findMistake(path, level, options);
  if (mistake) command.error(`error: ${mistake}`);
  const facts = factsOf(given ?? [], pack, command);
  const compare = other && factsOf(other, pack, command);

  const analysis = await withProgress((supervision) =>
    analyseLevel({ pack, level, facts, compare, parts: only, ...rest, ...supervision }),
  ).catch((error) => {
    throw error instanceof UsageError ? new Error(error.message.split('\nFor example:')[0]) : error;
  });
  if (!analysis) {
    console.error('Cancelled. Nothing was written.');
    process.exitCode = INTERRUPTED;
    return;
  }

  const { route } = analysis;
  if (route?.found) protect(out, 'route', command);
  protect(image, 'image', command);
  const lines = describeAnalysis(analysis);
  if (route?.found) {
    const file = out ?? 'route.scenario.yaml';
    // A scenario cannot change the facts that a level starts with, so it then holds its own copy.
    const isChanged = Object.keys(facts).length > 0;
    const text = writeScenario(
      { ...route.scenario, description: NOTICE },
      {
        pack: await packAsSeenFrom(file, packName),
        level: isChanged
          ? { ...withFacts(written, facts), pack: undefined }
          : relative(dirname(file), path).replaceAll('\\', '/'),
      },
    );
    const isJson = /\.json$/i.test(file);
    if (out) await writeWhole(out, isJson ? `${JSON.stringify(parse(text), null, 2)}\n` : text);
    lines.push(
      out ? `Wrote ${out}.` : `# The route as a scenario, which --out would write:\n${text}`,
    );
  }
  if (image) {
    await writeWhole(image, drawExposure(level, analysis));
    lines.push(`Wrote ${image}.`);
  }
  console.log(json ? JSON.stringify(analysis) : lines.join('\n').trimEnd());
  if (route && !route.found) process.exitCode = EXIT.fault;
}

function findMistake(
  path: string,
  level: Level,
  options: AnalyseCommandOptions,
): string | undefined {
  const { from, to, out, image, only } = options;
  const wantsRoute = from || to || out || only?.includes('route');
  if (wantsRoute && !((from ?? level.start) && (to ?? level.goal))) {
    return 'a route needs both --from and --to, or a `start` and a `goal` in the level.';
  }
  if (wantsRoute && only && !only.includes('route')) return '--only leaves out the route.';
  if (image && only && !only.includes('exposure')) return '--image needs exposure among --only.';
  if (image && !/\.svg$/i.test(image)) return '--image must name an SVG file, such as heat.svg.';
  if (out && !/\.(ya?ml|json)$/i.test(out)) {
    return '--out must name a YAML or JSON file, such as route.scenario.yaml.';
  }
  return out && resolve(out) === resolve(path) ? '--out would replace the level.' : undefined;
}

/** Reads `night`, `night=false` or `district=docks`, by the values that the pack allows. */
function factsOf(items: readonly string[], pack: Pack, command: Command): Facts {
  const entries = items.map((item) => {
    const [name = '', ...rest] = item.split('=').map((part) => part.trim());
    const rule = Object.hasOwn(pack.facts, name) ? pack.facts[name] : undefined;
    const names = Object.keys(pack.facts).join(', ') || 'none';
    if (!rule) command.error(`error: the pack has no fact "${name}". It has: ${names}.`);
    const text = rest.length > 0 ? rest.join('=') : 'true';
    const value = [...rule.values, rule.default].find((each) => String(each) === text);
    if (value === undefined) command.error(`error: ${name} can be ${rule.values.join(', ')}.`);
    return [name, value];
  });
  return Object.fromEntries(entries);
}
