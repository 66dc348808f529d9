export-table = Save the table as a file
tables-hint = One for each circle of people
unnamed-table = Table with no name
watch-only = watch only
game-only = one game
forget = Forget
forget-table = Forget { $name }
forget-hint = The table stays on the server, but this phone will need its link again.
new-table = New table
import-table = Make a new table of it
operator-question = This server needs a key
operator-key = Operator’s key
operator-hint = Ask whoever runs it for the key that makes new tables.
export-held-hint = { $n ->
        [one] This is not the table. The file will have only the { $n } game in which entries wait to be sent, and can be added to the table later.
       *[other] This is not the table. The file will have only the { $n } games in which entries wait to be sent, and can be added to the table later.
    }
export-held = Save the unsent games as a file
export-held-name = unsent-games
own-tables-hint = The tables are kept on this phone.
forget-waiting = What is not sent yet will be lost.
add-games = Add them to this table
open-file = Open a file of games
add-games-question = Add the file’s games to this table?
add-games-hint = The table is “{ $table }”. Games that it has already are not counted twice.
file-read = The file has been read
copies-differ = Which copy counts?
keep-file = The file’s
keep-table = This table’s
not-now = Not now
join-table-hint = To join someone else’s table, scan its QR code.
no-tables = No table yet
no-tables-hint = Every table that you make or join is listed here.
bring-in-sheet = Bring in an old score sheet
