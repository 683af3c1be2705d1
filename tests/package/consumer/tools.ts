import { importMap, loadPack } from 'pengawal/node';

export * as analysis from 'pengawal/analysis';
export * as core from 'pengawal/core';
export * as scenario from 'pengawal/scenario';
export * as testing from 'pengawal/testing';

const { report } = await importMap('port.tmx', await loadPack('malacca'), { walls: 'Solid' });
report.leftOut[0]?.line satisfies number | undefined;
