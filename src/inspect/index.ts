export { type ActorInspector, inspectActors } from './actors.ts';
export { type AttachOptions, attach } from './attach.ts';
