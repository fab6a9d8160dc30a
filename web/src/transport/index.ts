import { socket } from '../api/socket.svelte';
import { AutomaticTransport } from './automatic-transport';
import type { MatchTransport } from './match-transport';
import { ServerTransport } from './server-transport';

/** The transport of every screen. It alone knows where a match runs. */
export const matchTransport: MatchTransport = new AutomaticTransport(new ServerTransport(socket));
