// Types for what `pengawal/vite` lets a game import. Add "pengawal/client" to `types` in tsconfig.

declare module '*/pack.yaml' {
  const pack: import('pengawal').Pack;
  export default pack;
}

declare module '*/pack.yml' {
  const pack: import('pengawal').Pack;
  export default pack;
}

declare module '*?pack' {
  const pack: import('pengawal').Pack;
  export default pack;
}

declare module '*.level.yaml' {
  const level: import('pengawal').Level;
  export default level;
}

declare module '*.level.yml' {
  const level: import('pengawal').Level;
  export default level;
}

declare module '*?level' {
  const level: import('pengawal').Level;
  export default level;
}

declare module '*&level' {
  const level: import('pengawal').Level;
  export default level;
}

declare module 'virtual:pengawal' {
  /**
   * Calls back once an edited pack, level or map has replaced the one that was imported, which is
   * the time for `world.reload({ pack, level })`. With no listener, an edit reloads the page.
   * Returns a function that stops listening.
   */
  export function onEdit(listener: () => void): () => void;
}
