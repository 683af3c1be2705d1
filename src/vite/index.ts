export type { PluginOptions } from './compile.ts';
export { pengawal } from './plugin.ts';
