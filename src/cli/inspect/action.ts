import { existsSync } from 'node:fs';
import { join } from 'node:path';
import open from 'open';
import { reasonOf } from '../../authoring/node/files.ts';
import { PACKAGE_ROOT } from '../../authoring/node/folders.ts';
import { DEFAULT_PORT } from '../../inspect/messages.ts';
import { openProject, type Project } from '../../inspect/server/project.ts';
import { scopeOf } from '../../inspect/server/scope.ts';
import { type InspectorServer, serveInspector } from '../../inspect/server/server.ts';

export interface InspectOptions {
  port?: number;
  open: boolean;
}

const APP = join(PACKAGE_ROOT, 'dist', 'inspector');

async function serve(project: Project, port: number | undefined): Promise<InspectorServer> {
  try {
    return await serveInspector({ project, app: APP, port: port ?? DEFAULT_PORT });
  } catch (error) {
    if (port === undefined) return serve(project, 0);
    await project.close();
    throw new Error(`Cannot listen on port ${port}: ${reasonOf(error)}.`);
  }
}

export async function inspect(path: string | undefined, options: InspectOptions): Promise<void> {
  const scope = await scopeOf(path);
  if (!existsSync(APP)) throw new Error('The inspector is not built. Run `npm run build`.');
  const { url, port } = await serve(await openProject(scope), options.port);
  console.log(`The inspector is at ${url}`);
  if (port !== DEFAULT_PORT) console.log(`A game attaches with attach(world, { port: ${port} }).`);
  console.log('Press Ctrl+C to stop.');
  // Where no browser can be opened, the address above still serves.
  if (options.open) await open(url).catch(() => undefined);
}
