import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const MAIN = fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'demiurge-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The real command, as its own process, with no settings but those given. It is killed after the test. */
export function demiurge(args: string[], env: Record<string, string>, cwd = scratchFolder()) {
  const child: ChildProcess = spawn(process.execPath, ['--import', import.meta.resolve('tsx'), MAIN, ...args], {
    cwd,
    env,
  });
  let output = '';
  const exited = once(child, 'close').then(([code]) => ({ code, output }));
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }
  const kill = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => void (await kill('SIGKILL')));
  return {
    exited,
    kill,
    /** Resolves with all its output once that holds `text`, and fails if it ends first. */
    async prints(text: string) {
      while (!output.includes(text)) {
        const ended = await Promise.race([once(child.stdout, 'data').then(() => false), exited]);
        if (ended && !output.includes(text)) throw new Error(`It ended without printing ${text}:\n${output}`);
      }
      return output;
    },
  };
}
