import { pengawal } from 'pengawal/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [pengawal({ pack: 'malacca', mapping: { objects: { Ground: 'ignore' } } })],
});
