tv-other-table = Show another table on this TV
pairing-title = Show the game on this screen
pairing-hint = On a phone at the table, tap “{ $menu }”, then “{ $television }”, and type this code.
pairing-away = The server cannot be reached. A code is shown as soon as it is back.
