// Generates the TypeScript types of the REST API and of the socket from the server's descriptions.
import { readFileSync, writeFileSync } from 'node:fs';
import openapiTS, { astToString, COMMENT_HEADER } from 'openapi-typescript';

/** @typedef {Record<string, any>} Json */

/**
 * The server describes these fields only as strings, so that a later release may add values. The
 * client narrows each to the values that it knows, so that the compiler catches a misspelt one.
 */
const UNIONS = {
  MatchStatus: {
    fields: ['Match.status', 'Invite.status'],
    values: ['waiting', 'playing', 'paused', 'finished'],
  },
  ResultReason: {
    fields: ['MatchResult.reason'],
    values: ['rules', 'resignation', 'agreement', 'timeout', 'aborted'],
  },
  Command: {
    fields: ['Match.commands', 'CommandForm.command', 'command.command'],
    values: [
      'resign',
      'abort',
      'rematch',
      'leave',
      'fill_bots',
      'offer_draw',
      'offer_undo',
      'offer_pause',
      'resume',
      'autoplay_on',
      'autoplay_off',
      'accept',
      'decline',
      'withdraw',
      'hand_over',
    ],
  },
  OfferKind: { fields: ['Offer.kind'], values: ['draw', 'pause', 'undo'] },
  Actor: { fields: ['LastAction.by'], values: ['player', 'bot', 'clock'] },
  Role: { fields: ['User.role', 'NewRole.role'], values: ['player', 'admin'] },
  TicketStatus: { fields: ['QueueStatus.status'], values: ['idle', 'waiting', 'matched'] },
  ReviewStatus: { fields: ['Review.status'], values: ['working', 'done', 'failed'] },
  Grade: {
    fields: ['GradedMove.grade'],
    values: ['forced', 'best', 'good', 'inaccuracy', 'mistake', 'blunder'],
  },
  ReportReason: {
    fields: ['Report.reason'],
    values: ['nickname', 'cheating', 'stalling', 'pestering', 'other'],
  },
};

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

/**
 * Points a field, or its items if it is a list, at a union. Tells whether `schemas` has the field.
 * @param {Json} schemas
 * @param {string} path
 * @param {string} union
 */
function narrow(schemas, path, union) {
  const [name = '', field = ''] = path.split('.');
  /** @type {Json[]} */
  const parts = schemas[name]?.allOf ?? [schemas[name]];
  const property = parts.map((part) => part?.properties?.[field]).find(Boolean);
  if (property) Object.assign(property.items ?? property, referenceTo(union));
  return Boolean(property);
}

const documents = {
  'src/api/schema.d.ts': read('openapi.json'),
  'src/api/socket-schema.d.ts': socketAsOpenApi(read('asyncapi.json')),
};

for (const [union, { fields, values }] of Object.entries(UNIONS)) {
  const schemaSets = Object.values(documents).map(({ components }) => components.schemas);
  for (const schemas of schemaSets) schemas[union] = { type: 'string', enum: values };
  for (const path of fields) {
    const found = schemaSets.filter((schemas) => narrow(schemas, path, union));
    if (found.length === 0) throw new Error(`The server describes no field ${path}.`);
  }
}

for (const [file, document] of Object.entries(documents)) {
  writeFileSync(file, COMMENT_HEADER + astToString(await openapiTS(document)));
}
