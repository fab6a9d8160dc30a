import { expect } from '@playwright/test';
import { createConnection } from 'mysql2/promise';
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Session } from '../../src/api/types';
import { freePort } from './free-port';
import { WAIT_TIMEOUT_MS } from './until';

export const BINARY = resolve(process.env.AMBUSH_BIN ?? '../target/debug/ambush');
const MYSQL = process.env.AMBUSH_TEST_MYSQL_URL;

export const PASSWORD = 'acorns and moss';
export const ADMINISTRATOR = 'Ranger';

async function onMysql(statement: string): Promise<void> {
  const connection = await createConnection(MYSQL ?? '');
  await connection.query(statement).finally(() => connection.end());
}

/** The real binary, on a port and a database of its own. */
export class TestServer {
  url = '';
  /** What it has logged since it last started. */
  log = '';
  /** Another release's binary may be given, which counts from the next start. */
  binary: string;

  readonly #folder = mkdtempSync(join(tmpdir(), 'ambush-e2e-'));
  readonly #database = `ambush_web_${randomBytes(6).toString('hex')}`;
  readonly #environment: NodeJS.ProcessEnv;
  #process?: ChildProcess;

  /** Nothing but `settings` is passed on, so that a developer's own database is never touched. */
  constructor(settings: Record<string, string>, binary = BINARY) {
    this.binary = binary;
    this.#environment = {
      PATH: process.env.PATH,
      AMBUSH_DATA_DIR: this.#folder,
      AMBUSH_BOT_DELAY_MS: '0',
      AMBUSH_BOT_THINK_MS: '10',
      AMBUSH_RATE_LIMIT: 'off',
      DATABASE_URL: this.databaseUrl,
      ...settings,
    };
  }

  get databaseUrl(): string | undefined {
    return MYSQL && new URL(this.#database, MYSQL).href;
  }

  /** Starts the server, on the port that it had before if it is starting again. */
  async start(changes: Record<string, string> = {}): Promise<void> {
    const { binary } = this;
    if (!existsSync(binary)) throw new Error(`${binary} is missing. Build it, or set AMBUSH_BIN.`);
    if (MYSQL) await onMysql(`CREATE DATABASE IF NOT EXISTS ${this.#database}`);
    const AMBUSH_LISTEN = this.url ? new URL(this.url).host : `127.0.0.1:${await freePort()}`;
    const child = spawn(binary, { env: { ...this.#environment, ...changes, AMBUSH_LISTEN } });
    this.#process = child;
    this.log = '';
    this.url = await new Promise((started, failed) => {
      let printed = '';
      child.stderr.on('data', (chunk) => (this.log += chunk));
      child.stdout.on('data', (chunk) => {
        const address = /(http:\/\/127\.0\.0\.1:\d+)\D/.exec((printed += chunk))?.[1];
        if (address) started(address);
      });
      child.on('exit', () => failed(new Error(`The server stopped as it started:\n${this.log}`)));
    });
  }

  async kill(signal: 'SIGKILL' | 'SIGTERM' = 'SIGKILL'): Promise<void> {
    if (this.#process?.kill(signal)) await once(this.#process, 'exit');
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.#folder, { recursive: true });
    if (MYSQL) await onMysql(`DROP DATABASE IF EXISTS ${this.#database}`);
  }

  /** Calls the API from outside any browser: by default a GET, or a POST when there is a body. */
  async call<T>(path: string, token?: string, body?: object, method?: string): Promise<T> {
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method: method ?? (body ? 'POST' : 'GET'),
      headers: {
        'Content-Type': 'application/json',
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text}`);
    return JSON.parse(text || 'null') as T;
  }

  register(nickname: string, email?: string): Promise<Session> {
    return this.call('/auth/register', undefined, { nickname, email, password: PASSWORD });
  }

  /** Waits until the token has expired, or its session has ended. */
  async untilRefused(token: string): Promise<void> {
    const refused = (): Promise<void> => expect(this.call('/me', token)).rejects.toThrow('401');
    await expect(refused).toPass({ timeout: WAIT_TIMEOUT_MS });
  }

  signIn(login: string, password = PASSWORD): Promise<Session> {
    return this.call('/auth/login', undefined, { login, password });
  }

  export(file: string): void {
    execFileSync(this.binary, ['export', file], { env: this.#environment, stdio: 'pipe' });
  }

  /** Fills the database, which must still be empty, from an exported or generated site. */
  async import(file: string): Promise<void> {
    await this.kill();
    execFileSync(this.binary, ['import', file], { env: this.#environment, stdio: 'pipe' });
    await this.start();
  }

  /** What `ambush verify` says of a downloaded replay. It throws if the replay is refused. */
  verify(file: string): string {
    return execFileSync(this.binary, ['verify', file], {
      env: this.#environment,
      encoding: 'utf8',
    });
  }

  /** Creates an administrator, and returns its access token. */
  async administrator(): Promise<string> {
    const options = { env: this.#environment, input: `${PASSWORD}\n`, stdio: 'pipe' } as const;
    execFileSync(this.binary, ['admin', 'create', ADMINISTRATOR], options);
    return (await this.signIn(ADMINISTRATOR)).access_token;
  }
}
