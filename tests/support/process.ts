import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Hosted, SOURCE } from '../../scripts/soak/hosted.ts';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'demiurge-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The real command, as its own process, with no settings but those given. It is killed after the test. */
export function demiurge(args: string[], env: Record<string, string>, cwd = scratchFolder(), command = SOURCE) {
  const hosted = new Hosted([...command, ...args], env, cwd);
  onTestFinished(async () => void (await hosted.kill('SIGKILL')));
  return hosted;
}
