import { DiagnosticSeverity, Parser } from '@asyncapi/parser';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const description = readFileSync(new URL('../asyncapi.json', import.meta.url), 'utf8');

async function faultsIn(document: string): Promise<string[]> {
  const findings = await new Parser().validate(document);
  const faults = findings.filter(({ severity }) => severity <= DiagnosticSeverity.Warning);
  return faults.map(({ path, message }) => `${path.join('/')}: ${message}`);
}

test('AsyncAPI’s own parser finds no fault in the socket’s description', async () => {
  expect(await faultsIn(description)).toEqual([]);
  expect(await faultsIn(description.replace('"receive",', '"listen",'))).not.toEqual([]);
}, 120_000);
