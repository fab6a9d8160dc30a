// Freestyle Gomoku as a Colyseus room, made as cheap as we know how. It stores nothing.
import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';

const SIDE = 15;
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];
// With a patch rate of 0 or null, every room would still tick 60 times a second.
const NEVER = 2 ** 31 - 1;

const State = schema({ moves: t.array('uint8'), winner: t.int8() }, 'State');

class Gomoku extends Room {
  maxClients = 2;
  patchRate = NEVER;
  state = new State({ winner: -1 });
  /** 0 for an empty point, or the seat plus 1. */
  board = new Uint8Array(SIDE * SIDE);

  onCreate() {
    this.onMessage('move', (client, point) => this.move(client, point));
    this.onMessage('again', () => this.again());
  }

  /**
   * The patch doubles as the acknowledgement.
   * @param {import('@colyseus/core').Client} client
   * @param {number} point
   */
  move(client, point) {
    const seat = this.state.moves.length % 2;
    if (this.state.winner >= 0 || client !== this.clients[seat] || this.board[point] !== 0) {
      client.send('refused');
      return;
    }
    this.board[point] = seat + 1;
    this.state.moves.push(point);
    if (this.makesFive(point)) this.state.winner = seat;
    this.broadcastPatch();
  }

  /** The next game reuses the room and its sockets. */
  again() {
    this.board.fill(0);
    this.state.moves.clear();
    this.state.winner = -1;
    this.broadcastPatch();
  }

  /**
   * @param {number} point
   * @returns {boolean}
   */
  makesFive(point) {
    return DIRECTIONS.some(
      ([dx, dy]) => this.reach(point, dx, dy) + this.reach(point, -dx, -dy) >= 4,
    );
  }

  /**
   * @param {number} point
   * @param {number} dx
   * @param {number} dy
   * @returns {number} how many stones of the same colour follow `point` in one direction
   */
  reach(point, dx, dy) {
    for (let steps = 1; ; steps += 1) {
      const x = (point % SIDE) + dx * steps;
      const y = Math.floor(point / SIDE) + dy * steps;
      const isOnBoard = x >= 0 && x < SIDE && y >= 0 && y < SIDE;
      if (!isOnBoard || this.board[y * SIDE + x] !== this.board[point]) return steps - 1;
    }
  }
}

// Ambush's clients ping as often.
const transport = new WebSocketTransport({ pingInterval: 15_000 });
const server = new Server({ transport, greet: false });
server.define('gomoku', Gomoku);
await server.listen(0, '127.0.0.1');
console.log(`Play at http://127.0.0.1:${transport.server.address().port}`);
