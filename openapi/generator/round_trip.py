"""In OpenAPI Generator's Python client, an export goes to both import routes as it came, and loses nothing."""

import json
import sys

import openapi_client as client

EVENINGS = {
    "komet": ["Bo 4H Cia", "3 0 4k A=Cia", "transfer Bo Cia 2 a fine", "insert 1 0 1 2", "undo", "redo", "finish"],
    "svarteper": ["Bo 7S 7C", "draw", "loser Cia", "loser Bo --amend 1"],
}


def connect(key: str | None = None) -> client.ApiClient:
    return client.ApiClient(client.Configuration(host=sys.argv[1], access_token=key))


def new_table():
    return client.TablesApi(connect()).create_table(table_name=client.TableName(name="The cabin"))


def exported(table):
    reply = client.TablesApi(connect(table.keys.play)).export_table_without_preload_content(table.id)
    return json.loads(reply.data)


table = new_table()
api = connect(table.keys.play)
for kind, lines in EVENINGS.items():
    game = client.GamesApi(api).start_game(table.id, client.NewGame(kind=kind, players=["Anna", "Bo", "Cia"]))
    for line in lines:
        client.EntriesApi(api).say(game.id, client.Line(text=line))
client.SettlementsApi(api).set_households(table.id, client.NewHouseholds(households=[["Anna", "Bo"]]))
settlement = client.SettlementsApi(api).record_settlement(table.id, chip_value="50 öre")
assert client.SettlementsApi(api).tick_payment(table.id, settlement.id, 0, client.Tick(paid=True)).payments[0].paid

export = client.TablesApi(api).export_table(table.id)
assert isinstance(export, client.Export)
assert len(export.games) == len(EVENINGS)
assert exported(client.TablesApi(connect()).import_table(export=export)) == exported(table)

other = new_table()
client.TablesApi(connect(other.keys.play)).add_games(other.id, export)
assert exported(other) == exported(table)
print("An export imports as it came.")
