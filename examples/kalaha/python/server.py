"""A Kalaha server on loopback. Usage: python3 server.py [PORT]"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

USERS = {number: {"id": number, "name": f"Player{number}"} for number in (1, 2)}
games: dict[int, dict] = {}


def new_game(player1: int, player2: int) -> dict:
    if player1 == player2:
        raise ValueError("a user cannot play against themselves")
    game = {
        "id": len(games) + 1,
        "player1": USERS[player1],
        "player2": USERS[player2],
        "holes": ([6] * 6 + [0]) * 2,
        "gameBoardStatus": "PLAYER_1_TURN",
        "winners": [],
    }
    games[game["id"]] = game
    return game


def play(gameId: int, playerId: int, pitId: int) -> dict:
    game = games[gameId]
    holes = game["holes"]
    seat = {"PLAYER_1_TURN": 1, "PLAYER_2_TURN": 2}[game["gameBoardStatus"]]
    store = 7 * seat - 1
    row = range(store - 6, store)
    if game[f"player{seat}"]["id"] != playerId or pitId not in row or holes[pitId] == 0:
        raise ValueError("illegal move")

    stones, holes[pitId], last = holes[pitId], 0, pitId
    while stones:
        last = (last + 1) % 14
        if last != 19 - store:
            holes[last] += 1
            stones -= 1
    if last in row and holes[last] == 1:
        holes[store] += 1 + holes[12 - last]
        holes[last] = holes[12 - last] = 0
    if last != store:
        game["gameBoardStatus"] = f"PLAYER_{3 - seat}_TURN"
    if not any(holes[0:6]) or not any(holes[7:13]):
        finish(game)
    return game


def finish(game: dict) -> None:
    holes = game["holes"]
    totals = [sum(holes[:7]), sum(holes[7:])]
    game["holes"] = [0] * 6 + [totals[0]] + [0] * 6 + [totals[1]]
    game["gameBoardStatus"] = "GAME_FINALIZED"
    game["winners"] = [game[f"player{seat + 1}"] for seat in (0, 1) if totals[seat] == max(totals)]


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def answer(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        routes = {"POST /api/game/new": new_game, "PATCH /api/game/play": play}
        try:
            status, reply = 200, routes[f"{self.command} {self.path}"](**json.loads(body))
        except (KeyError, TypeError, ValueError) as error:
            status, reply = 400, {"error": str(error)}
        data = json.dumps(reply).encode()
        self.send_response_only(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_POST = do_PATCH = answer


if __name__ == "__main__":
    server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1]) if sys.argv[1:] else 8080), Handler)
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
