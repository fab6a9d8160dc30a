/** The socket's messages. `npm run types` generates their shapes from `asyncapi.json`. */

import type { components } from './socket-schema';

type Schemas = components['schemas'];

export type ClientMessage = Schemas['ClientMessage'];
export type ActMessage = Schemas['act'];
export type CommandMessage = Schemas['command'];

export type ServerMessage = Schemas['ServerMessage'];
export type MineMessage = Schemas['mine'];
export type PatchMessage = Schemas['patch'];
/** It refuses the request `id`, or ends the watch of `match`. */
export type ErrorMessage = Schemas['error'];
