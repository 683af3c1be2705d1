/// <reference types="vite/client" />
/// <reference types="pengawal/client" />
