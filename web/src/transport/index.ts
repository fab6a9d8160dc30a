import { socket } from '../api/socket.svelte';
import type { MatchTransport } from './match-transport';
import { ServerTransport } from './server-transport';

/** The transport of every screen. Only this file says where matches run. */
export const matchTransport: MatchTransport = new ServerTransport(socket);
