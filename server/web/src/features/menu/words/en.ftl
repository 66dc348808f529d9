this-table = This table
this-phone = This phone
read-aloud = Read the referee’s calls aloud
rename-table = Name the table
delete-table = Delete the table
game-only-hint = Your link opens only this game. For the rest of the table, ask for the table’s link.
exporting = Fetching the file…
export-away = The table can be saved as a file when the server is back. This phone does not hold all of its games.
