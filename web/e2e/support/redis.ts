import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { until } from './until';

/** A Redis that belongs to one test. It listens on a socket file, and on no port. */
export class Redis {
  readonly #folder = mkdtempSync(join(tmpdir(), 'ambush-redis-'));
  readonly #socket = join(this.#folder, 'socket');
  readonly url = `redis+unix://${this.#socket}`;
  #process?: ChildProcess;

  async start(): Promise<void> {
    const options = ['--port', '0', '--save', '', '--unixsocket', this.#socket];
    this.#process = spawn('redis-server', options, { cwd: this.#folder, stdio: 'ignore' });
    await once(this.#process, 'spawn');
    await until('Redis to listen', () => existsSync(this.#socket));
  }

  async remove(): Promise<void> {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
    rmSync(this.#folder, { recursive: true });
  }
}
