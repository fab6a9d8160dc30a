import { expect } from '@playwright/test';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './free-port';

/** A real SMTP server, `aiosmtpd` from `PATH`, which keeps what it is sent in a folder. */
export class Mailbox {
  url = '';

  readonly #folder = mkdtempSync(join(tmpdir(), 'ambush-mail-'));
  #process?: ChildProcess;

  async open(): Promise<void> {
    const port = await freePort();
    const handler = ['-c', 'aiosmtpd.handlers.Mailbox', join(this.#folder, 'mail')];
    this.#process = spawn('aiosmtpd', ['-n', '-l', `127.0.0.1:${port}`, ...handler], {
      stdio: 'ignore',
    });
    await once(this.#process, 'spawn');
    await expect(async () => {
      const socket = connect(port, '127.0.0.1');
      await once(socket, 'data').finally(() => socket.destroy());
    }).toPass({ intervals: [50], timeout: 15_000 });
    this.url = `smtp://127.0.0.1:${port}`;
  }

  /** The text of each mail, which the server sends as base64. */
  texts(): string[] {
    const inbox = join(this.#folder, 'mail', 'new');
    return (existsSync(inbox) ? readdirSync(inbox) : []).map((name) => {
      const [, body = ''] = readFileSync(join(inbox, name), 'utf8').split(/\r?\n\r?\n/);
      return Buffer.from(body, 'base64').toString();
    });
  }

  /** Waits for a mail with a link to this screen, and returns the link. */
  async linkTo(path: string): Promise<string> {
    const link = (): string =>
      new RegExp(`http\\S+${path}#[\\w-]+`).exec(this.texts().join())?.[0] ?? '';
    await expect.poll(link).not.toBe('');
    return link();
  }

  close(): void {
    this.#process?.kill();
    rmSync(this.#folder, { recursive: true });
  }
}
