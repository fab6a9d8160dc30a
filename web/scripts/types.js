// Generates the TypeScript types of the REST API and of the socket from the server's descriptions.
import { readFileSync, writeFileSync } from 'node:fs';
import openapiTS, { astToString, COMMENT_HEADER } from 'openapi-typescript';

/** @typedef {Record<string, any>} Json */

/**
 * The server leaves each list of values open, so that a later release may add some. The client
 * takes these as closed, so that the compiler catches a misspelt value.
 */
const CLOSED = [
  'Actor',
  'ClockKind',
  'Command',
  'DouDizhuPlayKind',
  'DouDizhuQuestion',
  'Element',
  'FantasyKillCaptureRule',
  'FantasyKillSide',
  'GomokuStep',
  'Grade',
  'MatchStatus',
  'OfferKind',
  'ReportReason',
  'ResultReason',
  'ReviewStatus',
  'Role',
  'TicketStatus',
];
/** Only a game's own folder knows which of their forms it has. */
const OF_ANY_GAME = ['View', 'Effects'];

const read = (/** @type {string} */ file) => JSON.parse(readFileSync(file, 'utf8'));
const referenceTo = (/** @type {string} */ name) => ({ $ref: `#/components/schemas/${name}` });

/**
 * The generator reads only OpenAPI. Both formats hold JSON Schema, so each message becomes a schema
 * under its own name, and each direction a union of those.
 * @param {Json} asyncapi
 * @returns {Json}
 */
function socketAsOpenApi({ info, channels, operations, components }) {
  const schemas = { ...components.schemas };
  for (const [name, { payload }] of Object.entries(channels.socket.messages)) {
    schemas[name] = payload;
  }
  const unionOf = (/** @type {{ messages: { $ref: string }[] }} */ { messages }) => ({
    oneOf: messages.map(({ $ref }) => referenceTo($ref.slice($ref.lastIndexOf('/') + 1))),
  });
  // The operations are named from the server's side.
  schemas.ClientMessage = unionOf(operations.receive);
  schemas.ServerMessage = unionOf(operations.send);
  return { openapi: '3.1.0', info, components: { schemas } };
}

const documents = {
  'src/api/schema.d.ts': read('openapi.json'),
  'src/api/socket-schema.d.ts': socketAsOpenApi(read('asyncapi.json')),
};

for (const [file, document] of Object.entries(documents)) {
  const { schemas } = document.components;
  for (const name of CLOSED.filter((name) => name in schemas))
    schemas[name] = schemas[name].anyOf[0];
  for (const name of OF_ANY_GAME) schemas[name] = {};
  writeFileSync(file, COMMENT_HEADER + astToString(await openapiTS(document)));
}
