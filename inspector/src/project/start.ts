import { idOf, kindOf } from '../../../src/authoring/file-kinds.ts';
import type { Rect } from '../../../src/geometry/point.ts';
import { toTicks } from '../../../src/model/time.ts';
import { runTo } from '../clock.ts';
import { framed } from '../map/camera.ts';
import { enlarged, showPanel } from '../shell/layout.ts';
import { chooseGuard, chosenFloor, playing, session } from '../state.ts';
import { theme } from '../ui/theme.ts';
import { project } from './files.ts';
import { connect, isIdle } from './link.ts';
import { openLoose } from './recordings.ts';
import { openFile } from './subject.ts';

const FIRST_LEVEL = { pack: 'malacca', path: 'levels/palace.level.yaml' };

/** The levels and then the scenarios that can be opened. */
export function playablePaths(): string[] {
  const paths = Object.keys(project.value.files);
  return ['level', 'scenario'].flatMap((kind) => paths.filter((path) => kindOf(path) === kind));
}

/** By its path, the end of its path, or its bare name. */
function find(wanted: string): string {
  if (project.value.files[wanted]) return wanted;
  return (
    playablePaths().find((path) => path.endsWith(`/${wanted}`) || idOf(path) === wanted) ?? wanted
  );
}

function arrange(query: URLSearchParams): void {
  const numbers = (name: string): number[] =>
    query.get(name)?.split(',').map(Number).filter(Number.isFinite) ?? [];
  const [[time], [floor], view] = [numbers('time'), numbers('floor'), numbers('view')];
  const guard = query.get('guard');
  if (guard) chooseGuard(guard);
  if (view.length === 4) framed.value = view as unknown as Rect;
  chosenFloor.value = floor;
  if (time === undefined) playing.value = session.value !== undefined;
  else runTo(toTicks(Math.min(time, 3600)));
}

/** Loads the project, and opens what the address or the command line asks for. */
export async function start(): Promise<void> {
  const query = new URLSearchParams(location.search);
  theme.value = query.get('theme') ?? theme.value;
  const large = query.get('enlarge');
  for (const id of [...(query.get('panels')?.split(',') ?? []), ...(large ? [large] : [])])
    showPanel(id);
  enlarged.value = large ?? undefined;

  const [response] = await Promise.all([fetch('project.json'), import('./build.ts')]);
  project.value = await response.json();
  const { opens, shipped, files, served } = project.value;
  const asked = query.get('open') ?? opens;
  const first = `${shipped[FIRST_LEVEL.pack]}/${FIRST_LEVEL.path}`;
  const path = asked === undefined ? first : find(asked);
  isIdle.value = path === first;
  try {
    const text = playablePaths().includes(path) ? undefined : files[path]?.text;
    if (text === undefined || !(await openLoose(path, text)))
      await openFile(path, query.get('case') ?? undefined);
    arrange(query);
  } finally {
    if (served) connect();
  }
}
